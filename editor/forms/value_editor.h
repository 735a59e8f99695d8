// The base of every widget that edits one value of the document.
#pragma once

#include "forms/form_key.h"
#include "level/key_spec.h"

#include <QJsonArray>
#include <QWidget>

class QHBoxLayout;

namespace throughline {

class ValueEditor : public QWidget {
    Q_OBJECT
public:
    ValueEditor(Workbench& bench, const FormKey& key, const KeySpec& spec);

    /// Of the first, if it edits several.
    JsonPath path() const { return m_key.firstPlace(m_bench); }

    /// Shows the document's value, unless that is what is being typed.
    virtual void refresh() = 0;
    /// Shows live values.
    virtual void tick() {}
    /// Whether dragging its label changes it, by `scrub`.
    virtual bool canScrub() const { return false; }
    void scrub(double from, int pixels, Gesture gesture);

    QJsonValue given() const;
    QJsonValue inEffect() const;
    /// Whether those that it edits differ.
    bool isMixed() const;

    /// What is wrong with text that has been typed but can't go into the document.
    const QString& complaint() const { return m_complaint; }

Q_SIGNALS:
    void complained();

protected:
    void commit(const QJsonValue& value, Gesture gesture = Gesture::None);
    /// For a dialog, which may outlive this editor.
    std::vector<Anchor> anchors() const;
    void complain(const QString& message);
    /// Names the widget for screen readers and tests, and makes the first one the editor's focus.
    void adopt(QWidget* widget, int stretch = 0);
    /// The same gesture for as long as the keyboard focus stays in this editor.
    Gesture typing() const { return m_typing; }
    bool isCommitting() const { return m_committing; }
    bool eventFilter(QObject* watched, QEvent* event) override;

    Workbench& bench() const { return m_bench; }
    const FormKey& key() const { return m_key; }
    const KeySpec& spec() const { return m_spec; }

private:
    Workbench& m_bench;
    FormKey m_key;
    const KeySpec& m_spec;
    QHBoxLayout* m_row;
    Gesture m_typing = newGesture();
    bool m_committing = false;
    QString m_complaint;
};

Edit setAll(const std::vector<Anchor>& places, const QJsonValue& value);

/// Takes "0.5" and "0,5" alike.
std::optional<double> numberTyped(const QString& text);

/// With the locale's decimal sign.
QString numberShown(double value);

/// To as many digits as a drag over the key's slider can mean.
double roundedFor(const KeySpec& spec, double value);

} // namespace throughline
