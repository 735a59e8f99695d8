#include "timeline/word_box.h"

#include "style/controls.h"

#include <QHBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>

namespace throughline {

WordBox::WordBox(TimelineView& view)
    : QFrame(&view), m_view(view), m_words(new QLineEdit), m_count(plainLabel({}, theme::quiet))
{
    setAutoFillBackground(true);
    m_words->setAccessibleName(tr("Words"));
    m_words->setPlaceholderText(
        tr("A word for each enemy, with spaces between. A - skips one. Enter ends, Esc cancels."));
    m_words->installEventFilter(this);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(6, 1, 6, 1);
    row->addWidget(m_count);
    row->addWidget(m_words, 1);
    connect(m_words, &QLineEdit::textEdited, this, [this](const QString& text) {
        QStringList words = text.simplified().split(u' ', Qt::SkipEmptyParts);
        std::ranges::replace(words, QString("-"), QString());
        applyWords(words);
    });
    connect(m_words, &QLineEdit::returnPressed, this, &WordBox::finish);
    connect(&view.bench().document, &Document::opened, this, &QWidget::hide);
    hide();
}

void WordBox::open()
{
    Workbench& bench = m_view.bench();
    const Level& level = bench.document.level();
    m_enemies = {bench.document.sharedLevel(), withoutRepeats(contentsOf(bench.selection.items(), level), level)};
    std::erase_if(m_enemies.items, [](const Item& item) { return item.kind != Item::Kind::Enemy; });
    if (m_enemies.items.empty()) {
        Q_EMIT bench.message(tr("Select some enemies first."));
        return;
    }
    m_typing = newGesture();
    m_hasTyped = false;
    m_words->clear();
    m_count->setText(tr("%1 of %2").arg(0).arg(m_enemies.items.size()));
    setGeometry(0, 0, m_view.viewport()->width(), sizeHint().height());
    show();
    m_view.showSelection();
    m_words->setFocus();
}

void WordBox::applyWords(const QStringList& words)
{
    const bool isEmpty = std::ranges::all_of(words, &QString::isEmpty);
    m_hasTyped |= !isEmpty;
    if (m_hasTyped)
        m_view.bench().document.revise(isEmpty ? edits::transaction({}) : edits::typeWords(m_enemies, words),
                                       tr("Type words"), m_typing);
    const auto enemies = std::ssize(m_enemies.items);
    m_count->setText(tr("%1 of %2").arg(words.size()).arg(enemies));
    setTextColour(m_count, words.size() > enemies ? theme::error : theme::quiet);
}

void WordBox::finish()
{
    m_view.setFocus();
    hide();
}

bool WordBox::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::FocusOut) {
        const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
        if (reason != Qt::PopupFocusReason && reason != Qt::ActiveWindowFocusReason)
            hide();
    }
    if (event->type() != QEvent::KeyPress || static_cast<QKeyEvent*>(event)->key() != Qt::Key_Escape)
        return false;
    applyWords({});
    Workbench& bench = m_view.bench();
    bench.selection.setItems(m_enemies.in(bench.document.level()));
    finish();
    return true;
}

} // namespace throughline
