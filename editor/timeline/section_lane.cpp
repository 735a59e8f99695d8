// The lane for the song's sections.
#include "style/controls.h"
#include "timeline/lane.h"

namespace throughline {
namespace {

void paintSections(const Lane& lane)
{
    const std::vector<Section>& sections = lane.axis.sections;
    const double songEnd = lane.bench.song()->seconds() - lane.arrangement.level->music.start;
    for (auto section = sections.begin(); section != sections.end(); ++section) {
        const double end = section + 1 == sections.end() ? songEnd : (section + 1)->at;
        const double from = lane.axis.positionAt(section->at);
        const double to = lane.axis.positionAt(end);
        if (!lane.shows(lane.axis.x(from), lane.axis.x(to)))
            continue;
        const QRectF block = lane.span(from, to, lane.area.top(), lane.area.height()).adjusted(1, 0, -1, 0);
        constexpr int goldenAngle = 137; // no two hues are close
        const QColor colour = QColor::fromHsv((200 + goldenAngle * section->kind) % 360, 150, 255);
        lane.painter.fillRect(block, theme::faded(colour, 45));
        lane.painter.fillRect(block.adjusted(0, (1 - section->energy) * block.height(), 0, 0),
                              theme::faded(colour, 95));
        const QString label = sectionLabel(section->kind);
        lane.drawText(block.adjusted(-2, 0, 4, 0), label, theme::text);

        const auto others = std::ranges::count(sections, section->kind, &Section::kind) - 1;
        const QStringList tip{tr("Section %1, from %2. Bars: %3. Energy: %4%.")
                                  .arg(label, clockText(section->at))
                                  .arg(qRound(lane.axis.grid.barAt(end) - lane.axis.grid.barAt(section->at)))
                                  .arg(qRound(100 * section->energy)),
                              others > 0 ? tr("The other sections with this letter sound alike.")
                                         : tr("No other section sounds like it."),
                              tr("Click to go there.")};
        lane.handles.push_back(
            {.area = block, .tip = tip.join(u'\n'), .cursor = Qt::PointingHandCursor, .seeksTo = section->at});
    }
}

} // namespace

LanePlan sectionLane()
{
    return {tr("Sections"), 1.1, 0, paintSections};
}

} // namespace throughline
