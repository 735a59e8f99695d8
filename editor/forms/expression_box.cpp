#include "forms/expression_box.h"

#include "expression/operations.h"
#include "expression/tokens.h"
#include "style/theme.h"

#include <QCompleter>
#include <QHeaderView>
#include <QMimeData>
#include <QStandardItemModel>
#include <QSyntaxHighlighter>
#include <QTreeView>

namespace throughline {
namespace {

class ExpressionHighlighter : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString& text) override
    {
        for (const Token& token : tokenize(text)) {
            if (token.kind == Token::Kind::Signal || token.kind == Token::Kind::Word)
                setFormat(token.start, token.length,
                          token.kind == Token::Kind::Signal ? theme::signal : theme::function);
            else if (token.kind == Token::Kind::Sign)
                setFormat(token.start, token.length, theme::quiet);
        }
    }
};

} // namespace

ExpressionBox::ExpressionBox(Workbench& bench) : m_bench(bench)
{
    new ExpressionHighlighter(document());
    setUndoRedoEnabled(false);
    setTabChangesFocus(true);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setWordWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    document()->setDocumentMargin(3);
    fitHeight();
    connect(this, &QPlainTextEdit::textChanged, this, [this] {
        fitHeight();
        // Highlighting counts as a change too.
        if (std::exchange(m_text, toPlainText()) != toPlainText())
            Q_EMIT typed(m_text);
    });
    connect(&bench, &Workbench::ticked, this, &ExpressionBox::showLiveValues);
}

void ExpressionBox::display(const QString& text)
{
    if (text == m_text)
        return;
    const QSignalBlocker quiet(this);
    setPlainText(text);
    m_text = toPlainText();
    moveCursor(QTextCursor::End);
    fitHeight();
}

void ExpressionBox::underline(int start, int length)
{
    QList<QTextEdit::ExtraSelection> marks;
    if (const auto size = static_cast<int>(m_text.size()); start >= 0 && size > 0) {
        QTextEdit::ExtraSelection mark{textCursor(), {}};
        mark.cursor.setPosition(std::min(start, size - 1));
        mark.cursor.setPosition(std::min(start + std::max(length, 1), size), QTextCursor::KeepAnchor);
        mark.format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        mark.format.setUnderlineColor(theme::error);
        mark.format.setBackground(theme::faded(theme::error, 50));
        marks << mark;
    }
    setExtraSelections(marks);
}

void ExpressionBox::fitHeight()
{
    constexpr int mostLines = 8;
    document()->documentLayout()->blockBoundingRect(document()->firstBlock());
    const int lines = std::clamp(document()->lineCount(), 1, mostLines);
    setFixedHeight(lines * (fontMetrics().height() + 1) + 9);
}

void ExpressionBox::resizeEvent(QResizeEvent* event)
{
    QPlainTextEdit::resizeEvent(event);
    fitHeight();
}

void ExpressionBox::focusInEvent(QFocusEvent* event)
{
    QPlainTextEdit::focusInEvent(event);
    if (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason)
        selectAll();
}

bool ExpressionBox::canInsertFromMimeData(const QMimeData* source) const
{
    return source->hasText() && !source->hasUrls();
}

void ExpressionBox::insertFromMimeData(const QMimeData* source)
{
    // A signal dropped on a plain number takes its place; on an expression, it is joined to it.
    if (source->hasFormat(signalMimeType)) {
        bool isNumber = false;
        m_text.toDouble(&isNumber);
        const QString joined = isNumber || m_text.isEmpty() ? source->text() : m_text + " + " + source->text();
        selectAll();
        insertPlainText(joined);
        return;
    }
    insertPlainText(source->text().replace(u'\r', u' ').replace(u'\n', u' '));
}

int ExpressionBox::wordStart() const
{
    const QString before = m_text.left(textCursor().position());
    if (before.lastIndexOf(u'{') > before.lastIndexOf(u'}'))
        return static_cast<int>(before.lastIndexOf(u'{'));
    qsizetype start = before.size();
    while (start > 0 && before[start - 1].isLetter())
        --start;
    return static_cast<int>(start);
}

void ExpressionBox::keyPressEvent(QKeyEvent* event)
{
    const bool offering = m_completer != nullptr && m_completer->popup()->isVisible();
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (isEnter || (offering && (event->key() == Qt::Key_Tab || event->key() == Qt::Key_Escape))) {
        event->setAccepted(!offering);
        return;
    }
    const bool asked = event->key() == Qt::Key_Space && event->modifiers().testFlag(Qt::ControlModifier);
    if (!asked)
        QPlainTextEdit::keyPressEvent(event);
    if (asked || offering || (!event->text().isEmpty() && event->text().front().isPrint()))
        offer(asked);
}

void ExpressionBox::offer(bool always)
{
    if (m_completer == nullptr) {
        m_offers = new QStandardItemModel(0, 3, this);
        m_completer = new QCompleter(m_offers, this);
        auto* list = new QTreeView;
        m_completer->setPopup(list);
        list->setHeaderHidden(true);
        list->setRootIsDecorated(false);
        list->setAccessibleName(tr("Signals and functions"));
        m_completer->setWidget(this);
        m_completer->setMaxVisibleItems(10);
        m_completer->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
        connect(m_completer, qOverload<const QString&>(&QCompleter::activated), this, &ExpressionBox::complete);
    }
    const QString prefix = m_text.mid(wordStart(), textCursor().position() - wordStart()).toLower();
    m_offers->setRowCount(0);
    const auto add = [&](const QString& name, const QString& help, const QColor& colour) {
        if (!name.startsWith(prefix) || name == prefix || (!always && prefix.size() < 2 && prefix != u"{"))
            return;
        m_offers->appendRow({new QStandardItem(name), new QStandardItem, new QStandardItem(help)});
        m_offers->item(m_offers->rowCount() - 1)->setForeground(colour);
    };
    const SignalTable& table = m_bench.document.level().table;
    for (int slot = 0; slot < table.size(); ++slot)
        add(u'{' + table.at(slot).name + u'}', table.at(slot).help, theme::signal);
    for (const Operation& operation : operations()) {
        if (operation.form == Operation::Form::Function)
            add(operation.name + u'(', operation.usage() + ": " + operation.help, theme::function);
    }
    if (m_offers->rowCount() == 0) {
        m_completer->popup()->hide();
        return;
    }
    auto* list = static_cast<QTreeView*>(m_completer->popup());
    const int character = fontMetrics().averageCharWidth();
    list->header()->resizeSection(0, 18 * character);
    list->header()->resizeSection(1, 8 * character);
    m_completer->complete(QRect(0, 0, 76 * character, height()));
    list->setCurrentIndex(m_completer->completionModel()->index(0, 0));
    showLiveValues();
}

void ExpressionBox::showLiveValues()
{
    if (m_completer == nullptr || !m_completer->popup()->isVisible())
        return;
    // The completer resets itself, and the choice with it, whenever its model says that it has changed.
    const QSignalBlocker quiet(m_offers);
    for (int row = 0; row < m_offers->rowCount(); ++row) {
        if (const std::optional<double> value = m_bench.valueOf(m_offers->item(row)->text()))
            m_offers->item(row, 1)->setText(QString::number(*value, 'f', std::abs(*value) < 100 ? 2 : 0));
    }
    m_completer->popup()->viewport()->update();
}

void ExpressionBox::complete(const QString& completion)
{
    QTextCursor cursor = textCursor();
    int end = cursor.position();
    const qsizetype closing = m_text.indexOf(u'}', end);
    if (completion.endsWith(u'}') && closing >= 0 && !m_text.mid(end, closing - end).contains(u'{'))
        end = static_cast<int>(closing) + 1;
    cursor.setPosition(wordStart());
    cursor.setPosition(end, QTextCursor::KeepAnchor);
    cursor.insertText(completion);
    setTextCursor(cursor);
}

} // namespace throughline
