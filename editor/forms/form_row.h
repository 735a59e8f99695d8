// One line of a form: a label that can be dragged, an editor, a reset button, and any problem below them.
#pragma once

#include "forms/value_editor.h"

class QLabel;
class QToolButton;

namespace throughline {

class FormRow : public QWidget {
public:
    /// With no editor, the row is a heading. `indent` is in steps.
    FormRow(Workbench& bench, const FormKey& key, const KeySpec& spec, const QString& label, ValueEditor* editor,
            int indent);

    JsonPath path() const { return m_key.firstPlace(m_bench); }
    ValueEditor* editor() const { return m_editor; }
    /// At the end of its line.
    void addControl(QWidget* control);

    /// A late problem only colours the label, since a line of text would push the rows below from under the pointer.
    void refresh(const Diagnostics& own);
    /// Without its problems. Returns whether the key has an effect.
    bool refreshValue();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showProblem();

    Workbench& m_bench;
    FormKey m_key;
    QString m_help;
    QString m_whyNoEffect;
    ValueEditor* m_editor;
    QHBoxLayout* m_line;
    QLabel* m_label;
    QLabel* m_problem;
    QToolButton* m_reset;
    Diagnostics m_problems;

    struct Scrub {
        int fromX = 0;
        double fromValue = 0;
        Gesture gesture = Gesture::None;
    };
    std::optional<Scrub> m_scrub;
};

} // namespace throughline
