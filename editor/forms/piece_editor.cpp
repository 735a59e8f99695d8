#include "forms/piece_editor.h"

#include "style/controls.h"

#include <QFontDatabase>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QVBoxLayout>

namespace throughline {
namespace {

class PieceEditor : public ValueEditor {
public:
    PieceEditor(Workbench& bench, const FormKey& key, const KeySpec& spec) : ValueEditor(bench, key, spec)
    {
        QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
        font.setPointSizeF(0.8 * m_box->font().pointSizeF());
        m_box->setFont(font);
        m_box->setLineWrapMode(QPlainTextEdit::NoWrap);
        m_box->setOverwriteMode(true);
        m_box->setTabChangesFocus(true);
        m_box->setUndoRedoEnabled(false);
        m_box->setFixedHeight(9 * fontMetrics().height());
        connect(m_box, &QPlainTextEdit::textChanged, this,
                [this] { commit(QJsonArray::fromStringList(typedRows()), typing()); });
        m_picture->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        auto* place = new QPushButton(tr("Place it at the playhead"));
        connect(place, &QPushButton::clicked, this, [this] { this->bench().placePiece(path().key(1), Cells(rows())); });
        connect(m_mixIn, &QPushButton::clicked, this, [this] {
            Document& document = this->bench().document;
            document.apply(edits::append(document.anchor({&Level::endless, &Endless::pieces}),
                                         QJsonObject{{keyOf(&EndlessPiece::piece), path().key(1)}}),
                           m_mixIn->text());
        });
        QLabel* legend = plainLabel(spec.help, theme::quiet);
        legend->setWordWrap(true);
        auto* column = new QVBoxLayout(new QWidget);
        column->setContentsMargins(0, 0, 0, 0);
        adopt(m_box);
        for (QWidget* widget : std::initializer_list<QWidget*>{m_picture, place, m_mixIn, m_box, legend})
            column->addWidget(widget);
        adopt(column->parentWidget(), 1);
    }

    void refresh() override
    {
        if (!isCommitting() && typedRows() != rows()) {
            const QSignalBlocker quiet(m_box);
            m_box->setPlainText(rows().join(u'\n'));
        }
        m_picture->setPixmap(
            pictureOf(Cells(rows()), {34 * fontMetrics().averageCharWidth(), 7 * fontMetrics().height()}));
        const Level& level = bench().document.level();
        m_mixIn->setEnabled(level.isEndless() &&
                            std::ranges::count(level.endless.value.pieces, path().key(1), &EndlessPiece::piece) == 0);
    }

private:
    QStringList rows() const { return given().toVariant().toStringList(); }
    QStringList typedRows() const { return m_box->toPlainText().simplified().split(u' ', Qt::SkipEmptyParts); }

    QLabel* m_picture = plainLabel();
    QPushButton* m_mixIn = new QPushButton(tr("Mix it into the endless stages"));
    QPlainTextEdit* m_box = new QPlainTextEdit;
};

} // namespace

ValueEditor* makePieceEditor(Workbench& bench, const FormKey& key, const KeySpec& spec)
{
    return new PieceEditor(bench, key, spec);
}

QColor colourOf(Ink ink)
{
    switch (ink) {
    case Ink::Wall: return {176, 184, 204};
    case Ink::Island: return theme::function;
    case Ink::Open: return {30, 36, 54};
    case Ink::Pickup: return theme::warning;
    case Ink::Generated: break;
    }
    return theme::line;
}

QPixmap pictureOf(const Cells& cells, const QSize& most)
{
    constexpr int largestCell = 10;
    QImage image(cells.columns(), cells.rows(), QImage::Format_RGB32);
    for (int column = 0; column < cells.columns(); ++column) {
        for (int row = 0; row < cells.rows(); ++row)
            image.setPixelColor(column, cells.rows() - 1 - row, colourOf(cells.at(column, row)));
    }
    if (image.isNull())
        return {};
    const int cell = std::min({largestCell, most.width() / image.width(), most.height() / image.height()});
    return QPixmap::fromImage(cell > 0 ? image.scaled(image.size() * cell)
                                       : image.scaled(most, Qt::KeepAspectRatio, Qt::SmoothTransformation));
}

} // namespace throughline
