#include "player/level_list.h"

#include "player/large_controls.h"
#include "player/level_card.h"

#include <QApplication>
#include <QGridLayout>
#include <QListWidget>
#include <QShortcut>
#include <QtConcurrentMap>

namespace throughline {
namespace {

QLayout* makeHeading(const QList<QAction*>& actions)
{
    auto* heading = new QHBoxLayout;
    heading->setContentsMargins(24, 14, 20, 14);
    heading->setSpacing(12);
    QLabel* emblem = plainLabel();
    emblem->setPixmap(QApplication::windowIcon().pixmap(36));
    heading->addWidget(emblem);
    heading->addWidget(largeLabel("Throughline", 1.9), 1);
    for (QAction* action : actions) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setIconSize({20, 20});
        heading->addWidget(button);
    }
    return heading;
}

} // namespace

LevelList::LevelList(const QList<QAction*>& actions) : m_grid(new QListWidget), m_card(new LevelCard)
{
    constexpr QSize tile(248, 140);
    m_grid->setAccessibleName(tr("Levels"));
    m_grid->setViewMode(QListView::IconMode);
    m_grid->setMovement(QListView::Static);
    m_grid->setResizeMode(QListView::Adjust);
    m_grid->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_grid->setIconSize(tile);
    enlarge(m_grid, 1.2);
    m_grid->setGridSize(tile + QSize(26, 38 + m_grid->fontMetrics().height()));
    m_grid->setStyleSheet(
        QString("QListView { background: %3; padding: 20px 0 0 14px; outline: none; } QListView::item { padding: 5px; "
                "border-radius: 6px; }"
                "QListView::item:hover { background: %1; } QListView::item:selected { background: %2; color: %3; }")
            .arg(theme::raised.name(), theme::accent.name(), theme::deep.name()));
    setFocusProxy(m_grid);

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addLayout(makeHeading(actions), 0, 0);
    layout->addWidget(m_grid, 1, 0);
    layout->addWidget(m_card, 0, 1, 2, 1);

    connect(m_grid, &QListWidget::currentRowChanged, this, &LevelList::showCard);
    connect(m_grid, &QListWidget::itemDoubleClicked, this, &LevelList::playChosen);
    for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Enter})
        connect(new QShortcut(key, m_grid, nullptr, nullptr, Qt::WidgetShortcut), &QShortcut::activated, this,
                &LevelList::playChosen);
    connect(m_card, &LevelCard::playWanted, this, &LevelList::playChosen);
    connect(m_card, &LevelCard::removalWanted, this, [this] {
        unshelve(m_levels.at(m_grid->currentRow()).path);
        refresh();
    });
    connect(&m_covers, &Covers::drawn, this, &LevelList::showCovers);
    connect(&m_reading, &QFutureWatcherBase::resultReadyAt, this, [this](int index) {
        m_levels.at(index) = m_reading.resultAt(index);
        showCovers();
    });
    m_covers.setResting(true);
}

LevelList::~LevelList()
{
    m_reading.cancel();
    m_reading.waitForFinished();
}

void LevelList::refresh(const QString& chosen)
{
    const QStringList paths = shelfPaths();
    const std::vector<ShelvedLevel> before = std::exchange(m_levels, {});
    m_grid->clear();
    for (const QString& path : paths) {
        const auto known = std::ranges::find(before, path, &ShelvedLevel::path);
        m_levels.push_back(known != before.end() ? *known : ShelvedLevel{path});
        (new QListWidgetItem(m_grid))->setSizeHint(m_grid->gridSize() - QSize(12, 16));
    }
    m_scores = storedScores();
    m_reading.cancel();
    m_reading.setFuture(QtConcurrent::mapped(paths, [](const QString& path) { return ShelvedLevel::read(path); }));
    m_grid->setCurrentRow(std::max(0, static_cast<int>(paths.indexOf(chosen))));
    showCovers();
}

void LevelList::showCovers()
{
    for (int row = 0; row < m_grid->count(); ++row) {
        const ShelvedLevel& shelved = m_levels.at(row);
        // Given for both modes, it is not tinted when it is chosen.
        const QPixmap picture = m_covers.of(shelved);
        QIcon cover(picture);
        cover.addPixmap(picture, QIcon::Selected);
        m_grid->item(row)->setIcon(cover);
        m_grid->item(row)->setText(shelved.title().simplified());
    }
    showCard();
}

void LevelList::showCard()
{
    const auto row = static_cast<size_t>(m_grid->currentRow());
    m_card->setVisible(row < m_levels.size());
    if (row < m_levels.size())
        m_card->describe(m_levels[row], m_covers.of(m_levels[row]), m_scores.value(m_levels[row].key));
}

void LevelList::playChosen()
{
    if (m_grid->currentRow() >= 0)
        Q_EMIT playWanted(QString(m_levels.at(m_grid->currentRow()).path));
}

void LevelList::showEvent(QShowEvent* /*event*/)
{
    m_covers.setResting(false);
}

void LevelList::hideEvent(QHideEvent* /*event*/)
{
    m_covers.setResting(true);
}

} // namespace throughline
