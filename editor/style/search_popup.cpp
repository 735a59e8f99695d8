#include "style/search_popup.h"

#include "style/theme.h"

#include <QCoreApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QScreen>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace throughline {
namespace {

class SearchPopup : public QFrame {
public:
    SearchPopup(QWidget* parent, const QString& prompt, std::vector<SearchEntry> entries)
        : QFrame(parent, Qt::Popup), m_entries(std::move(entries))
    {
        setAttribute(Qt::WA_DeleteOnClose);
        setFrameShape(QFrame::StyledPanel);
        m_box->setPlaceholderText(prompt);
        m_box->setAccessibleName(prompt);
        m_list->setAccessibleName(prompt);
        m_list->setColumnCount(2);
        m_list->setHeaderHidden(true);
        m_list->setRootIsDecorated(false);
        m_list->setFocusPolicy(Qt::NoFocus);
        m_list->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(4, 4, 4, 4);
        column->addWidget(m_box);
        column->addWidget(m_list);
        connect(m_box, &QLineEdit::textChanged, this, &SearchPopup::narrow);
        connect(m_list, &QTreeWidget::itemClicked, this, &SearchPopup::choose);
        resize(78 * fontMetrics().averageCharWidth(), 18 * fontMetrics().height());
        narrow();
        m_box->setFocus();
    }

protected:
    void keyPressEvent(QKeyEvent* event) override
    {
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
            choose(m_list->currentItem());
        } else if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
            if (QTreeWidgetItem* next =
                    m_list->topLevelItem(m_list->currentIndex().row() + (event->key() == Qt::Key_Up ? -1 : 1)))
                m_list->setCurrentItem(next);
        } else {
            QFrame::keyPressEvent(event);
        }
    }

private:
    /// First come names that start with the text, so that "Add a filter" is not "Undo Add a filter". Then come names
    /// that hold it, names with all its words, and those that need their detail for it.
    void narrow()
    {
        const QStringList words = m_box->text().split(u' ', Qt::SkipEmptyParts);
        const auto matches = [&](const QString& text) {
            return std::ranges::all_of(words,
                                       [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
        };
        const auto rankOf = [&](const QString& name) {
            if (const qsizetype at = name.indexOf(m_box->text(), 0, Qt::CaseInsensitive); at >= 0)
                return at == 0 ? 0 : 1;
            return matches(name) ? 2 : 3;
        };
        m_list->clear();
        for (const int rank : {0, 1, 2, 3}) {
            for (int index = 0; index < std::ssize(m_entries); ++index) {
                const SearchEntry& entry = m_entries[index];
                if (rankOf(entry.name) != rank || !matches(entry.name + u' ' + entry.detail))
                    continue;
                auto* item = new QTreeWidgetItem(m_list, {entry.name, entry.detail});
                item->setData(0, Qt::UserRole, index);
                item->setForeground(1, theme::quiet);
            }
        }
        m_list->setCurrentItem(m_list->topLevelItem(0));
    }

    void choose(const QTreeWidgetItem* item)
    {
        if (item == nullptr)
            return;
        const std::function<void()> run = m_entries[item->data(0, Qt::UserRole).toInt()].run;
        close();
        run();
    }

    std::vector<SearchEntry> m_entries;
    QLineEdit* m_box = new QLineEdit;
    QTreeWidget* m_list = new QTreeWidget;
};

} // namespace

void showSearchPopup(QWidget* parent, const QPoint& corner, const QString& prompt,
                     const std::vector<SearchEntry>& entries)
{
    auto* popup = new SearchPopup(parent, prompt, entries);
    const QRect screen = parent->screen()->availableGeometry();
    popup->move(std::min(corner.x(), screen.right() - popup->width()),
                std::min(corner.y(), screen.bottom() - popup->height()));
    popup->show();
}

} // namespace throughline
