#include "window/edit_commands.h"

#include "authoring/clipping.h"
#include "core/spelling.h"
#include "forms/shader_commands.h"
#include "level/editing.h"
#include "level/measures.h"
#include "style/icons.h"
#include "style/questions.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QJsonDocument>
#include <QWidget>

namespace throughline {

EditCommands::EditCommands(Workbench& bench, QWidget& timeline)
    : QObject(&timeline), m_bench(bench), m_timeline(timeline)
{
    const auto add = [this](const QString& text, const QKeySequence& keys, const std::function<void()>& run) {
        auto* action = new QAction(text, this);
        action->setShortcut(keys);
        action->setShortcutContext(Qt::WidgetShortcut);
        connect(action, &QAction::triggered, this, run);
        return m_actions.emplace_back(action);
    };
    m_needSelection << add(tr("Cut"), Qt::CTRL | Qt::Key_X, [this] {
        if (copy())
            remove(tr("Cut"));
    });
    m_needSelection << add(tr("Copy"), Qt::CTRL | Qt::Key_C, [this] { copy(); });
    add(tr("Paste"), Qt::CTRL | Qt::Key_V, [this] { paste(false); });
    add(tr("Paste at the same place in the stage"), Qt::CTRL | Qt::SHIFT | Qt::Key_V, [this] { paste(true); });
    m_needSelection << add(tr("Duplicate"), Qt::CTRL | Qt::Key_D, [this] { duplicate(); });
    m_actions.back()->setIcon(icon("duplicate"));
    m_needSelection << add(tr("Delete"), Qt::Key_Delete, [this] { remove(tr("Delete")); });
    m_actions.back()->setIcon(icon("remove"));
    connect(&bench.selection, &Selection::changed, this, &EditCommands::followSelection);
    connect(qApp, &QApplication::focusChanged, this, &EditCommands::followSelection);
    followSelection();
}

bool EditCommands::actsOnItems() const
{
    return !m_bench.selection.isEntity() || m_timeline.isAncestorOf(m_timeline.window()->focusWidget());
}

void EditCommands::followSelection()
{
    const Selection& selection = m_bench.selection;
    for (QAction* action : std::as_const(m_needSelection))
        action->setEnabled(actsOnItems() ? !selection.items().empty() : selection.entity().size() == 2);
}

bool EditCommands::copy()
{
    const QString& folder = m_bench.document.contents().folder;
    const Result<QJsonObject> clipping = actsOnItems()
                                             ? clippingOf(m_bench.arrangement(), folder, m_bench.selection.items())
                                             : clippingOf(m_bench.document.json(), folder, m_bench.selection.entity());
    if (clipping)
        QGuiApplication::clipboard()->setText(QJsonDocument(*clipping).toJson());
    else
        Q_EMIT m_bench.message(clipping.error());
    return clipping.has_value();
}

std::optional<QJsonObject> EditCommands::clipboard()
{
    Document& document = m_bench.document;
    const QString folder = document.contents().folder;
    const QJsonValue clipping = QJsonDocument::fromJson(QGuiApplication::clipboard()->text().toUtf8()).object();
    QJsonValue entities = clipping[clippedEntities];
    const std::vector<AssetUse> files = assetsOf(entities);
    if (!askToInclude(m_timeline.window(), tr("Paste"), outsideFiles(files, folder, document.allowedFiles()),
                      tr("They would be copied beside this level when it is saved.")))
        return {};
    for (const AssetUse& use : files)
        entities = withValue(entities, use.path, document.importFile(resolveAsset(folder, use.file)));
    return withValue(clipping, {clippedEntities}, entities).toObject();
}

void EditCommands::paste(bool inStage)
{
    Place playhead = m_bench.playheadPlace();
    if (const QString text = QApplication::clipboard()->text();
        !text.trimmed().startsWith(u'{') && useShaderText(m_bench, text, m_timeline.window()))
        return;
    const std::optional<QJsonObject> clipping = clipboard();
    if (!clipping)
        return;
    if (!holdsItems(*clipping)) {
        m_bench.apply(edits::paste(*clipping, m_bench.selection.entity()), tr("Paste"));
        return;
    }
    // As when it is dragged, a stage goes by bars, and so leaves no sliver of the one that it lands on.
    if (const Level& level = m_bench.document.level(); startsWithStage(*clipping) && level.followsSong())
        playhead.step = playhead.beat = Snap{0}.nearest(gameGrid(level), playhead.beat);
    m_bench.document.apply(
        inStage ? edits::pasteItemsInStage(*clipping, m_bench.arrangement().axis->positionOfStep(playhead.step))
                : edits::pasteItems(*clipping, playhead),
        tr("Paste"));
    Q_EMIT m_bench.timelineWanted();
}

void EditCommands::duplicate()
{
    if (!actsOnItems()) {
        m_bench.apply(edits::duplicate(m_bench.document.anchor(m_bench.selection.entity())), tr("Duplicate"));
        return;
    }
    m_bench.document.apply(edits::duplicateItems(m_bench.selection.anchor()), tr("Duplicate"));
    Q_EMIT m_bench.timelineWanted();
}

void EditCommands::remove(const QString& label)
{
    const JsonPath entity = m_bench.selection.entity();
    if (m_bench.selection.isEntity() && entity.index(1) >= 0)
        m_bench.removeItem(entity);
    else if (actsOnItems())
        m_bench.document.apply(edits::removeItems(m_bench.selection.anchor(), !m_bench.composing.staysOnMusic), label);
    else
        removeEntity();
}

void EditCommands::removeEntity()
{
    constexpr int mostListed = 12;
    Document& document = m_bench.document;
    const JsonPath entity = m_bench.selection.entity();
    const QString name = quote(entityName(document.json(), entity));
    const Edit removal = edits::removeEntity(document.anchor(entity));
    QStringList places;
    for (const JsonPath& use : usesOf(document.json(), entity))
        places << "•  " + describePath(document.json(), longPath(document.json(), use));
    if (places.size() > mostListed)
        places = places.mid(0, mostListed) << tr("and %1 more").arg(places.size() - mostListed);
    const QString effect = entity.has(0, &Level::ownSignals) ? tr("Those expressions will be marked as problems.")
                                                             : tr("Those will do without it.");
    if (places.isEmpty() ||
        confirm(m_timeline.window(), tr("Delete"),
                tr("%1 is used by:").arg(name) + "\n\n" + places.join(u'\n') + "\n\n" + effect, tr("Delete")))
        document.apply(removal, tr("Delete %1").arg(name));
}

} // namespace throughline
