#include "window/preview_editing.h"

namespace throughline {
namespace {

struct PropDrag {
    Anchor prop;
    Gesture gesture = Gesture::None;
    int revision = 0; ///< of the document, after its last step
    QVector2D shift;
    QVector2D settled; ///< the part of it that came before another edit, and so can't be revised
};

} // namespace

void editThroughPreview(Workbench& bench, Viewport& viewport)
{
    Document& document = bench.document;
    const auto drag = std::make_shared<PropDrag>();
    QObject::connect(&viewport, &Viewport::picked, &bench, [&bench, &document, drag](const JsonPath& source) {
        bench.selection.select(nearestEntity(document.json(), source));
        *drag = {document.anchor(source), newGesture(), document.revision()};
    });
    QObject::connect(&viewport, &Viewport::propDragged, &bench, [&document, drag](const QVector2D& shift) {
        if (document.revision() != drag->revision)
            drag->settled = drag->shift;
        const QVector2D rest = shift - drag->settled;
        document.revise(edits::moveProp(drag->prop, rest.x(), rest.y()), tr("Move a prop"), drag->gesture);
        drag->shift = shift;
        drag->revision = document.revision();
    });
}

} // namespace throughline
