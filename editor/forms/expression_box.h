// A text box for an expression: it grows with its text, highlights it, and completes signals and functions.
#pragma once

#include "workbench/workbench.h"

#include <QPlainTextEdit>

class QCompleter;
class QStandardItemModel;

namespace throughline {

class ExpressionBox : public QPlainTextEdit {
    Q_OBJECT
public:
    explicit ExpressionBox(Workbench& bench);

    /// Does not count as typing.
    void display(const QString& text);
    /// A negative start clears it.
    void underline(int start, int length);
    QCompleter* completer() const { return m_completer; }

Q_SIGNALS:
    void typed(const QString& text);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void insertFromMimeData(const QMimeData* source) override;
    bool canInsertFromMimeData(const QMimeData* source) const override;
    QSize sizeHint() const override { return {120, height()}; }
    QSize minimumSizeHint() const override { return {70, height()}; }

private:
    void fitHeight();
    /// Where the signal or word at the cursor starts.
    int wordStart() const;
    void offer(bool always);
    void showLiveValues();
    void complete(const QString& completion);

    Workbench& m_bench;
    QCompleter* m_completer = nullptr;
    QStandardItemModel* m_offers = nullptr;
    QString m_text;
};

} // namespace throughline
