#include "importing/lyric_tapping.h"

#include "drafting/readers.h"
#include "importing/import_dialog.h"
#include "level/word_lists.h"
#include "style/controls.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QKeyEvent>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QStackedWidget>
#include <QVBoxLayout>

namespace throughline {
namespace {

class TappingDialog : public QDialog {
public:
    TappingDialog(Session& session, QWidget* window) : QDialog(window), m_session(session)
    {
        setWindowTitle(tr("Tap the lyrics"));
        m_text->setAccessibleName(tr("Lyrics"));
        m_text->setPlaceholderText(tr("Paste the lyrics here, a sung line on each line."));
        m_text->setTabChangesFocus(true);
        m_list->setAccessibleName(tr("Lines to tap"));
        m_list->installEventFilter(this);
        m_list->viewport()->setAttribute(Qt::WA_TransparentForMouseEvents);
        m_pages->addWidget(m_text);
        m_pages->addWidget(m_list);
        m_help->setWordWrap(true);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        m_next = buttons->addButton(tr("Play, and tap"), QDialogButtonBox::AcceptRole);
        connect(buttons, &QDialogButtonBox::accepted, this,
                [this] { m_pages->currentWidget() == m_text ? beginTapping() : accept(); });
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        auto* column = new QVBoxLayout(this);
        column->addWidget(m_help);
        column->addWidget(m_pages, 1);
        column->addWidget(buttons);
        resize(70 * fontMetrics().averageCharWidth(), 26 * fontMetrics().height());
    }

    TimedFile tapped() const
    {
        constexpr double longestLastLine = 10;
        TimedFile file;
        for (size_t line = 0; line < m_times.size(); ++line) {
            const double next = line + 1 < m_times.size() ? m_times[line + 1] : m_times[line] + longestLastLine;
            file.lines.push_back(
                {wordsSpreadOver(m_lines[static_cast<qsizetype>(line)], m_times[line], std::max(next, m_times[line]))});
            file.end = std::max(file.end, file.lines.back().end());
        }
        std::ranges::stable_sort(file.lines, {}, &SungLine::at);
        if (const qsizetype untapped = m_lines.size() - std::ssize(m_times); untapped > 0)
            file.remarks << tr("Lines that were not tapped: %1.").arg(untapped);
        return file;
    }

protected:
    /// A tap counts by the event's own time.
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() != QEvent::KeyPress)
            return false;
        const auto* press = static_cast<QKeyEvent*>(event);
        if (press->key() == Qt::Key_Space && !press->isAutoRepeat() && std::ssize(m_times) < m_lines.size())
            m_times.push_back(
                m_session.simulation().playlist().songTime(m_session.transport().timeOf(press->timestamp())));
        else if (press->key() == Qt::Key_Backspace && !m_times.empty())
            takeBack();
        showLines();
        return !QList<int>{Qt::Key_Return, Qt::Key_Enter, Qt::Key_Escape, Qt::Key_Tab}.contains(press->key());
    }

private:
    void beginTapping()
    {
        m_lines = wordsIn(m_text->toPlainText());
        // Such as "[Chorus]".
        m_lines.removeIf([](const QString& line) { return line.startsWith(u'[') && line.endsWith(u']'); });
        const bool isTooLong = m_text->toPlainText().simplified().count(u' ') >= limits::sungWords;
        if (isTooLong)
            m_help->setText(tr("That is more than the limit of 10,000 words."));
        if (m_lines.isEmpty() || isTooLong)
            return;
        m_list->addItems(m_lines);
        m_next->setText(tr("Done"));
        m_pages->setCurrentWidget(m_list);
        m_list->setFocus();
        showLines();
        m_session.transport().setLoop({});
        m_session.transport().play();
    }

    void takeBack()
    {
        constexpr double runUp = 3;
        m_session.transport().play();
        m_session.transport().seek(std::max(0.0, m_times.back() - m_session.simulation().level().music.start - runUp));
        m_times.pop_back();
    }

    void showLines()
    {
        const auto next = static_cast<int>(m_times.size());
        m_help->setText((next < m_lines.size() ? tr("Press Space as each line begins.")
                                               : tr("That was the last line: press Enter.")) +
                        u' ' + tr("Backspace takes a tap back, and plays from before it."));
        for (int line = std::max(0, next - 1); line <= next && line < m_lines.size(); ++line)
            m_list->item(line)->setText(line < next ? clockText(m_times[line]) + "   " + m_lines[line] : m_lines[line]);
        m_list->setCurrentRow(next < m_lines.size() ? next : -1);
        m_list->scrollToItem(m_list->currentItem(), QAbstractItemView::PositionAtCenter);
        m_next->setEnabled(next > 0);
    }

    Session& m_session;
    QLabel* m_help = plainLabel(tr("The song will play from the playhead."), theme::quiet);
    QStackedWidget* m_pages = new QStackedWidget;
    QPlainTextEdit* m_text = new QPlainTextEdit;
    QListWidget* m_list = new QListWidget;
    QPushButton* m_next = nullptr;
    QStringList m_lines;
    std::vector<double> m_times; ///< in the song
};

} // namespace

void tapLyrics(Workbench& bench, QWidget* window)
{
    if (!specOf(&Stage::enemies).appliesTo(bench.document.level().mode)) {
        Q_EMIT bench.message(tr("Only a tunnel has words to type."));
        return;
    }
    bench.session.backToPreview();
    bench.session.transport().pause();
    TappingDialog dialog(bench.session, window);
    // Backing out of the import leads back to the taps, which took a whole song to make.
    for (bool isImported = false; !isImported;) {
        const bool isDone = dialog.exec() == QDialog::Accepted;
        bench.session.transport().pause();
        if (!isDone)
            return;
        isImported = askToImport(bench, dialog.tapped(), tr("Import the tapped lyrics"), {}, window);
    }
}

} // namespace throughline
