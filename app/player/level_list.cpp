#include "player/level_list.h"

#include "level/difficulties.h"
#include "level/level_limits.h"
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
    heading->setSpacing(8);
    QLabel* emblem = plainLabel();
    emblem->setPixmap(QApplication::windowIcon().pixmap(36));
    heading->addWidget(emblem);
    QLabel* name = largeLabel("Throughline", 1.9);
    name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    heading->addWidget(name, 1);
    for (QAction* action : actions) {
        QPushButton* button = largeButton(u' ' + action->text(), false, 1);
        button->setAccessibleName(action->text());
        button->setIcon(action->icon());
        QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
        heading->addWidget(button);
    }
    return heading;
}

} // namespace

LevelList::LevelList(const QList<QAction*>& actions) : m_grid(new QListWidget), m_card(new LevelCard)
{
    m_grid->setAccessibleName(tr("Levels"));
    m_grid->setViewMode(QListView::IconMode);
    m_grid->setMovement(QListView::Static);
    m_grid->setResizeMode(QListView::Adjust);
    m_grid->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_grid->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_grid->installEventFilter(this);
    enlarge(m_grid, 1.2);
    m_grid->setStyleSheet(
        QString("QListView { background: %3; padding: 20px 0 0 14px; outline: none; } QListView::item { padding: 5px; "
                "border-radius: 6px; }"
                "QListView::item:hover { background: %1; } QListView::item:selected { background: %2; color: %3; }")
            .arg(theme::raised.name(), theme::accent.name(), theme::deep.name()));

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
    connect(m_card, &LevelCard::difficultyChosen, this, &LevelList::chooseDifficulty);
    for (int index = 0; index <= limits::difficulties; ++index) {
        connect(new QShortcut(Qt::Key_1 + index, this), &QShortcut::activated, this, [this, index] {
            const Level* level = m_grid->currentRow() >= 0 ? m_levels.at(m_grid->currentRow()).level.get() : nullptr;
            if (level != nullptr && index < std::ssize(level->difficulties))
                chooseDifficulty(level->difficulties[index].name);
        });
    }
    connect(m_card, &LevelCard::removalWanted, this, [this] {
        unshelve(m_levels.at(m_grid->currentRow()).path);
        refresh();
        m_grid->setFocus();
    });
    connect(&m_covers, &Covers::drawn, this, [this](const QString& file) {
        for (int row = 0; row < m_grid->count(); ++row) {
            if (m_levels.at(row).coverFile == file)
                showTile(row);
        }
    });
    connect(&m_reading, &QFutureWatcherBase::resultReadyAt, this, [this](int index) {
        const ShelvedLevel read = m_reading.resultAt(index);
        if (const auto listed = std::ranges::find(m_levels, read.path, &ShelvedLevel::path); listed != m_levels.end()) {
            *listed = read;
            showTile(static_cast<int>(listed - m_levels.begin()));
        }
    });
    m_covers.setResting(true);
    showCard();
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
    QStringList stale;
    for (const QString& path : paths) {
        const auto known = std::ranges::find(before, path, &ShelvedLevel::path);
        m_levels.push_back(known != before.end() ? *known : ShelvedLevel{path});
        m_grid->addItem(QString());
        showTile(m_grid->count() - 1);
        if (m_levels.back().isStale())
            stale << path;
    }
    fitTiles();
    m_scores = storedScores();
    m_reading.cancel();
    m_reading.setFuture(QtConcurrent::mapped(stale, [](const QString& path) { return ShelvedLevel::read(path); }));
    m_grid->setCurrentRow(std::max(0, static_cast<int>(paths.indexOf(chosen))));
    showCard();
}

/// Whole columns fill the width, with room left for a scroll bar.
void LevelList::fitTiles()
{
    constexpr int narrowest = 250;
    constexpr int gap = 24;
    const int room = std::max(narrowest, m_grid->width() - 68);
    const int width = room / (room / narrowest) - gap;
    m_grid->setIconSize({width, width * 9 / 16});
    m_grid->setGridSize(m_grid->iconSize() + QSize(gap, gap + 10 + m_grid->fontMetrics().height()));
    for (int row = 0; row < m_grid->count(); ++row)
        m_grid->item(row)->setSizeHint(m_grid->gridSize() - QSize(10, 12));
}

bool LevelList::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        fitTiles();
    return false;
}

void LevelList::showTile(int row)
{
    const ShelvedLevel& shelved = m_levels.at(row);
    // Given for both modes, it is not tinted when it is chosen.
    const QPixmap picture = m_covers.of(shelved);
    QIcon cover(picture);
    cover.addPixmap(picture, QIcon::Selected);
    m_grid->item(row)->setIcon(cover);
    m_grid->item(row)->setText(shelved.title());
    if (row == m_grid->currentRow())
        showCard();
}

void LevelList::showCard()
{
    const auto row = static_cast<size_t>(m_grid->currentRow());
    m_card->setVisible(row < m_levels.size());
    if (row >= m_levels.size())
        return;
    const ShelvedLevel& shelved = m_levels[row];
    const Difficulty* chosen = shelved.level ? findDifficulty(*shelved.level, m_difficulty) : nullptr;
    const QString name = chosen != nullptr ? chosen->name : normalName;
    m_card->describe(shelved, m_covers.of(shelved), name, m_scores.value(shelved.keys.value(name)));
}

void LevelList::chooseDifficulty(const QString& name)
{
    m_difficulty = name;
    showCard();
    m_grid->setFocus();
}

void LevelList::playChosen()
{
    if (m_grid->currentRow() >= 0)
        Q_EMIT playWanted(QString(m_levels.at(m_grid->currentRow()).path), m_difficulty);
}

void LevelList::showEvent(QShowEvent* /*event*/)
{
    m_covers.setResting(false);
    m_grid->setFocus();
}

void LevelList::hideEvent(QHideEvent* /*event*/)
{
    m_covers.setResting(true);
}

} // namespace throughline
