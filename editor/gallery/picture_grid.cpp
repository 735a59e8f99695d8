#include "gallery/picture_grid.h"

#include "level/compiler.h"
#include "style/controls.h"
#include "style/theme.h"

#include <QDialogButtonBox>
#include <QListWidget>
#include <QScreen>
#include <QVBoxLayout>

namespace throughline {
namespace {

constexpr QSize tileSize(224, 126);

} // namespace

PictureGrid::PictureGrid(QWidget* parent, const QString& title, const QString& advice, std::vector<Tile> tiles,
                         QString folder, std::shared_ptr<const Song> song, double seconds, bool reducesFlashing)
    : QDialog(parent),
      m_tiles(std::move(tiles)),
      m_games(m_tiles.size()),
      m_guards(m_tiles.size()),
      m_folder(std::move(folder)),
      m_song(std::move(song)),
      m_from(seconds),
      m_isStill(reducesFlashing),
      m_list(new QListWidget)
{
    setWindowTitle(title);
    m_list->setAccessibleName(title);
    m_list->setViewMode(QListView::IconMode);
    m_list->setMovement(QListView::Static);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_list->setIconSize(tileSize);
    m_list->setGridSize(tileSize + QSize(12, fontMetrics().height() + 14));
    m_list->setMouseTracking(true);
    m_list->viewport()->setCursor(Qt::PointingHandCursor);
    QPixmap blank(tileSize);
    blank.fill(theme::panel);
    for (const Tile& tile : m_tiles)
        new QListWidgetItem(blank, tile.name, m_list);

    QLabel* help = plainLabel(advice);
    help->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    auto* row = new QHBoxLayout;
    row->addWidget(help, 1);
    row->addWidget(buttons);
    auto* column = new QVBoxLayout(this);
    column->addWidget(plainLabel(advice, theme::quiet));
    column->addWidget(m_list, 1);
    column->addLayout(row);
    const int across = m_tiles.size() > 12 ? 5 : std::clamp(static_cast<int>(m_tiles.size()), 3, 4);
    const int down = (static_cast<int>(m_tiles.size()) + across - 1) / across;
    resize(
        QSize(across * m_list->gridSize().width() + 48, down * m_list->gridSize().height() + 7 * fontMetrics().height())
            .boundedTo(screen()->availableSize() * 0.94));

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_list, &QListWidget::itemEntered, m_list, [this](QListWidgetItem* item) { m_list->setCurrentItem(item); });
    connect(m_list, &QListWidget::currentRowChanged, help,
            [this, help](int row) { help->setText(row >= 0 ? m_tiles[row].help : QString()); });
    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated})
        connect(m_list, signal, this, [this](const QListWidgetItem* item) { done(m_list->row(item) + 1); });
    connect(&m_timer, &QTimer::timeout, this, &PictureGrid::drawNext);
    help->clear();
    m_timer.start(2);
    m_clock.start();
}

void PictureGrid::setCurrent(int index)
{
    m_list->setCurrentRow(index);
}

/// One tile at a time, so that the dialog goes on answering.
void PictureGrid::drawNext()
{
    constexpr double secondsLooped = 8;
    const size_t index = std::exchange(m_next, (m_next + 1) % m_tiles.size());
    const double seconds = static_cast<double>(m_clock.elapsed()) / 1000;
    FlashGuard& guard = m_guards[index];
    if (guard.isLimiting())
        return;
    std::unique_ptr<Simulation>& game = m_games[index];
    if (!game) {
        const std::shared_ptr<const Level> level = LevelCompiler().compile(m_tiles[index].document, m_folder).level;
        game = std::make_unique<Simulation>(level, Driver::preview(level->seed, Skill::Average));
        game->setSong(m_song);
    }
    game->seek(m_from + (m_isStill ? 0 : std::fmod(seconds, secondsLooped)));
    Frame frame = game->frame(static_cast<float>(tileSize.width()) / tileSize.height());
    frame.hud.reset();
    frame.labels.clear();
    const QImage image = m_renderer.capture(frame, tileSize * devicePixelRatio());
    // Tiles share a renderer, so none can be dimmed by itself. One that would flash stands still from then on.
    const QImage samples = FlashGuard::samplesOf(image);
    if (!guard.allows(samples, seconds)) {
        guard.startLimiting(seconds);
        return;
    }
    guard.addShown(samples, seconds);
    QPixmap picture = QPixmap::fromImage(image);
    picture.setDevicePixelRatio(devicePixelRatio());
    QIcon shown(picture);
    shown.addPixmap(picture, QIcon::Selected);
    m_list->item(static_cast<int>(index))->setIcon(shown);
    if (m_isStill && m_next == 0)
        m_timer.stop();
}

} // namespace throughline
