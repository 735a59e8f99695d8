#include "window/start_screen.h"

#include "dialogs/file_kinds.h"
#include "level/level_file.h"
#include "style/controls.h"
#include "style/icons.h"
#include "window/draft_bar.h"

#include <QCommandLinkButton>
#include <QDir>
#include <QDropEvent>
#include <QMimeData>
#include <QVBoxLayout>

namespace throughline {

StartScreen::StartScreen(MainWindow& window) : QDialog(&window), m_window(window)
{
    constexpr int mostRecent = 5;
    LevelFiles& files = window.files();
    setAcceptDrops(true);
    setWindowTitle(tr("Start"));
    auto* columns = new QHBoxLayout(this);
    columns->setContentsMargins(20, 16, 20, 20);
    columns->setSpacing(12);
    QVBoxLayout* column = nullptr;
    const auto beginColumn = [&](const QString& title) {
        if (column != nullptr)
            column->addStretch();
        column = new QVBoxLayout;
        columns->addLayout(column, 1);
        QLabel* heading = plainLabel(title, theme::quiet);
        QFont large = heading->font();
        large.setPointSizeF(large.pointSizeF() * 1.3);
        heading->setFont(large);
        column->addWidget(heading);
    };
    const auto offer = [&](const QString& iconName, const QString& title, const QString& detail,
                           const std::function<bool()>& run) {
        auto* button = new QCommandLinkButton(plainCaption(title), detail);
        button->setIcon(icon(iconName, theme::accent));
        button->setIconSize({28, 28});
        button->setFixedWidth(36 * fontMetrics().averageCharWidth());
        button->setMinimumHeight(button->heightForWidth(button->width()));
        connect(button, &QPushButton::clicked, this, [this, run] {
            accept();
            run();
        });
        column->addWidget(button);
    };

    beginColumn(tr("New level"));
    offer("music", tr("From a song…"), tr("Or drop one here. You get a level that follows it, as hard as you ask."),
          [&window] {
              const QString song = askForFile(&window, Asset::Music);
              if (!song.isEmpty())
                  window.draftBar().draftNewLevel(song);
              return !song.isEmpty();
          });
    offer("tunnel", tr("Tunnel"), tr("A typing game: enemies come down a turning tunnel, bearing words."),
          [&files] { return files.openCopy(":/templates/tunnel.level.json"); });
    offer("field", tr("Block field"), tr("A runner: fly the Tri through a cave that always leaves a way."),
          [&files] { return files.openCopy(":/templates/blocks.level.json"); });
    for (const Mode mode : {Mode::Tunnel, Mode::Blocks}) {
        beginColumn(byMode(mode, tr("Tunnel samples"), tr("Block field samples")));
        for (const QString& path : editorSamples()) {
            const QJsonObject level = readLevelFile(path).value_or(LevelFile()).document;
            if (modeOf(level) == mode)
                offer(byMode(mode, "tunnel", "field"), level[keyOf(&Level::name)].toString(),
                      level[keyOf(&Level::description)].toString(), [&files, path] { return files.openCopy(path); });
        }
    }

    beginColumn(tr("Your levels"));
    for (const QString& path : LevelFiles::recentFiles().mid(0, mostRecent)) {
        const QString folder = fontMetrics().elidedText(QDir::toNativeSeparators(QFileInfo(path).path()), Qt::ElideLeft,
                                                        26 * fontMetrics().averageCharWidth());
        offer("level", QFileInfo(path).fileName().remove(".level.json"), folder,
              [&files, path] { return files.open(path); });
    }
    offer("file", tr("Open…"), tr("Or drop a level on the window."), [&files] { return files.askToOpen(); });
    column->addStretch();
}

void StartScreen::dragEnterEvent(QDragEnterEvent* event)
{
    if (event->mimeData()->urls().value(0).isLocalFile())
        event->acceptProposedAction();
}

void StartScreen::dropEvent(QDropEvent* event)
{
    accept();
    m_window.useDroppedFiles(event);
}

} // namespace throughline
