#include "window/publish_page.h"

#include "level/measures.h"
#include "style/controls.h"
#include "style/icons.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QSlider>

namespace throughline {
namespace {

constexpr QSize coverSize(384, 216);

} // namespace

PublishPage::PublishPage(Workbench& bench, bool canDraw, QWidget* parent)
    : QDialog(parent),
      m_bench(bench),
      m_game(bench.document.sharedLevel(), Driver::preview(bench.document.level().seed, Skill::Perfect)),
      m_cover(plainLabel()),
      m_moment(new QSlider(Qt::Horizontal)),
      m_open(new QListWidget)
{
    setWindowTitle(tr("Export a pack"));
    const Level& level = bench.document.level();
    m_game.setSong(bench.session.audio().songLoader().song());
    if (canDraw)
        m_renderer.emplace();
    m_cover->setFixedSize(coverSize);
    m_moment->setAccessibleName(tr("The cover's moment"));
    m_moment->setRange(0, static_cast<int>(10 * bench.session.length()));
    m_moment->setPageStep(50);
    m_moment->setValue(qRound(10 * coverTime(level, bench.session.length())));
    QLabel* time = plainLabel(clockText(m_moment->value() / 10.0));
    // Pictures come too seldom for a drag of the slider to flash.
    m_coverDue.setSingleShot(true);
    m_coverDue.setInterval(400);
    connect(&m_coverDue, &QTimer::timeout, this, &PublishPage::drawCover);
    connect(m_moment, &QSlider::valueChanged, this, [this, time, gesture = newGesture()](int tenths) {
        time->setText(clockText(tenths / 10.0));
        m_bench.set({&Level::cover}, tenths / 10.0, gesture);
        if (!m_coverDue.isActive())
            m_coverDue.start();
    });
    auto* momentRow = new QHBoxLayout;
    momentRow->addWidget(plainLabel(tr("Cover")));
    momentRow->addWidget(m_moment, 1);
    momentRow->addWidget(time);
    auto* left = new QVBoxLayout;
    left->addWidget(m_cover);
    left->addLayout(momentRow);
    left->addStretch();

    auto* right = new QFormLayout;
    right->addRow(tr("&Name"), makeTextBox(tr("Name"), {&Level::name}));
    right->addRow(tr("&Author"), makeTextBox(tr("Author"), {&Level::author}));
    if (!level.music.file.isEmpty())
        right->addRow(tr("Song &credit"), makeTextBox(tr("Song credit"), {&Level::music, &Music::credit}));
    right->addRow(plainLabel(tr("Still open"), theme::quiet));
    m_open->setAccessibleName(tr("Still open"));
    m_open->setWordWrap(true);
    m_open->setSpacing(3);
    m_open->setSelectionMode(QAbstractItemView::NoSelection);
    m_open->setMinimumWidth(56 * fontMetrics().averageCharWidth());
    right->addRow(m_open);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    m_export = buttons->addButton(tr("Export…"), QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* halves = new QHBoxLayout;
    halves->addLayout(left);
    halves->addSpacing(10);
    halves->addLayout(right, 1);
    auto* column = new QVBoxLayout(this);
    column->addLayout(halves, 1);
    column->addWidget(buttons);
    connect(&bench.document, &Document::changed, this, &PublishPage::listOpenPoints);
    connect(&bench.problems, &Problems::changed, this, &PublishPage::listOpenPoints);
    listOpenPoints();
    QTimer::singleShot(0, this, &PublishPage::drawCover);
}

QWidget* PublishPage::makeTextBox(const QString& label, const JsonPath& path)
{
    auto* box = new QLineEdit(valueAt(m_bench.document.json(), path).toString());
    box->setAccessibleName(label);
    connect(box, &QLineEdit::textEdited, this, [this, path, gesture = newGesture()](const QString& text) {
        m_bench.set(path, text.isEmpty() ? QJsonValue(QJsonValue::Undefined) : text, gesture);
    });
    return box;
}

void PublishPage::listOpenPoints()
{
    const Level& level = m_bench.document.level();
    const Diagnostics& problems = m_bench.problems.open();
    const QIcon warning = icon("warning", theme::warning);
    m_open->clear();
    if (hasErrors(problems))
        new QListWidgetItem(tr("Mend the errors first, so that it plays for whoever gets it."), m_open);
    if (level.author.trimmed().isEmpty())
        new QListWidgetItem(warning, tr("It has no author."), m_open);
    if (!level.music.file.isEmpty() && level.music.credit.trimmed().isEmpty())
        new QListWidgetItem(warning, tr("The song has no credit. Say who made it, and under which licence."), m_open);
    for (const Diagnostic& problem : problems)
        new QListWidgetItem(problem.isError() ? icon("error", theme::error) : warning,
                            describePath(m_bench.document.json(), problem.path) + ": " + problem.message, m_open);
    if (m_open->count() == 0)
        new QListWidgetItem(icon("holds", theme::signal), tr("Nothing."), m_open);
    m_export->setEnabled(!hasErrors(problems));
}

void PublishPage::drawCover()
{
    if (!m_renderer)
        return;
    m_game.seek(m_moment->value() / 10.0);
    Frame frame = m_game.frame(static_cast<float>(coverSize.width()) / coverSize.height());
    frame.hud.reset();
    frame.labels.clear();
    QPixmap picture = QPixmap::fromImage(m_renderer->capture(frame, coverSize * devicePixelRatio()));
    picture.setDevicePixelRatio(devicePixelRatio());
    m_cover->setPixmap(picture);
}

} // namespace throughline
