#include "forms/name_editors.h"

#include "assets/textures.h"
#include "dialogs/file_kinds.h"
#include "level/assets.h"
#include "level/editing.h"
#include "level/material_bank.h"
#include "level/references.h"
#include "style/controls.h"
#include "style/icons.h"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
#include <QJsonArray>
#include <QPixmapCache>
#include <QPointer>
#include <QVBoxLayout>
#include <QtConcurrentRun>

namespace throughline {
namespace {

class NameEditor : public ValueEditor {
public:
    NameEditor(Workbench& bench, const FormKey& key, const KeySpec& spec) : ValueEditor(bench, key, spec)
    {
        m_box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        m_box->setMinimumContentsLength(6);
        m_box->setMaxVisibleItems(20);
        m_box->setPlaceholderText(tr("mixed"));
        connect(m_box, &QComboBox::activated, this, &NameEditor::chosen);
        adopt(m_box, 1);
        if (spec.asset != Asset::None) {
            m_browse = toolButton("file", tr("Choose a file…"), [this] { browse(); });
            adopt(m_browse);
        }
        if (spec.is(&Material::base)) {
            QToolButton* browse = toolButton("gallery", tr("Browse…"),
                                             [this] { Q_EMIT this->bench().basePickerWanted(path().parent()); });
            browse->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
            adopt(browse);
        }
        if (spec.asset == Asset::Sound)
            adopt(toolButton("play", tr("Listen"), [this] { audition(); }));
        if (!spec.section.isEmpty() && !spec.is(&Material::base)) {
            m_jump = toolButton("right", tr("Go to it"), [this] {
                this->bench().selection.select({this->spec().section, inEffect().toString()});
            });
            adopt(m_jump);
        }
    }

    void refresh() override
    {
        const Document& document = bench().document;
        const QString current = inEffect().toString();
        QStringList names = namesFor(spec(), document.json(), path());
        if (spec().is(&Material::base))
            names.removeIf([&](const QString& name) { return baseMaterial(document.level(), name).isFilter(); });
        if (spec().fallback.isUndefined() && !spec().required)
            names.prepend(QString());
        if (!names.contains(current))
            names << current;
        if (std::exchange(m_names, names) != names)
            fill();
        m_box->setCurrentIndex(isMixed() ? -1 : static_cast<int>(names.indexOf(current)));
        if (m_jump != nullptr)
            m_jump->setEnabled(document.json()[spec().section].toObject().contains(current));
        if (m_browse != nullptr) {
            const bool isMissing =
                namesFile(current, spec()) && !QFileInfo::exists(resolveAsset(document.contents().folder, current));
            m_browse->setText(tr("Locate…"));
            m_browse->setToolButtonStyle(isMissing ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
        }
    }

private:
    void fill()
    {
        m_box->clear();
        const bool inherits = !spec().section.isEmpty() ? spec().section == keyOf(&Level::materials) ||
                                                              spec().section == keyOf(&Level::enemies)
                                                        : path().has(2, &Stage::sounds);
        for (const QString& name : std::as_const(m_names)) {
            m_box->addItem(name.isEmpty() ? (inherits ? tr("(default)") : tr("(none)"))
                                          : (namesFile(name, spec()) ? QFileInfo(name).fileName() : name));
            if (spec().is(&Material::base))
                m_box->setItemData(m_box->count() - 1, plainTip(baseMaterial(bench().document.level(), name).help),
                                   Qt::ToolTipRole);
            if (spec().asset == Asset::Texture)
                addThumbnail(name);
        }
        // In a narrow form the box cuts long names short, but its list need not.
        m_box->view()->setMinimumWidth(std::min(m_box->view()->sizeHintForColumn(0) + 40, 400));
    }

    void addThumbnail(const QString& name)
    {
        const QString source = namesFile(name, spec()) ? resolveAsset(bench().document.contents().folder, name) : name;
        const QString key = "texture " + source + QFileInfo(source).lastModified().toString();
        const auto show = [this, name](const QPixmap& thumbnail) {
            m_box->setItemIcon(static_cast<int>(m_names.indexOf(name)), thumbnail);
        };
        if (QPixmap known; QPixmapCache::find(key, &known)) {
            show(known);
            return;
        }
        auto* watcher = new QFutureWatcher<QImage>(this);
        connect(watcher, &QFutureWatcherBase::finished, this, [watcher, key, show] {
            const QPixmap thumbnail = QPixmap::fromImage(watcher->result());
            QPixmapCache::insert(key, thumbnail);
            show(thumbnail);
            watcher->deleteLater();
        });
        watcher->setFuture(QtConcurrent::run([source] {
            return textureNamed(source)
                .map([](const QImage& image) {
                    return image.scaled(48, 48, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
                })
                .value_or(QImage());
        }));
    }

    void chosen(int index)
    {
        const QString name = m_names[index];
        if (Document& document = bench().document; spec().is(&Material::base))
            document.apply(edits::useBaseMaterial(document.anchor(path().parent()), name),
                           tr("Change the base material"));
        else if (spec().is(&Filter::shader) && name != inEffect().toString())
            document.apply(
                edits::setValues({{path().parent(), name.isEmpty() ? QJsonObject() : QJsonObject{{spec().key, name}}}}),
                tr("Change a filter"));
        else
            commit(name.isEmpty() ? QJsonValue(QJsonValue::Undefined) : QJsonValue(name));
        if (spec().asset == Asset::Sound)
            audition();
    }

    void audition()
    {
        const auto beside = [this](const QString& key) {
            return bench().valueOf(valueInEffect(bench().document.jsonInUse(), path().parent() / key)).value_or(1);
        };
        if (const QString name = inEffect().toString(); !name.isEmpty() && name != u"none")
            bench().session.audio().playSound({name, std::clamp(beside(keyOf(&Sound::volume)), 0.0, 2.0),
                                               std::clamp(beside(keyOf(&Sound::pitch)), 0.125, 8.0)});
    }

    void browse()
    {
        // The form may be built anew while the dialog is open, so nothing of this editor is used after it.
        Workbench& workbench = bench();
        const std::vector<Anchor> places = anchors();
        const Asset kind = spec().asset;
        const QString file = askForFile(window(), kind);
        if (file.isEmpty())
            return;
        if (kind == Asset::Music)
            workbench.chooseSong(file);
        else
            workbench.document.apply(setAll(places, workbench.document.importFile(file)), tr("Choose a file"));
    }

    QComboBox* m_box = new QComboBox;
    QToolButton* m_browse = nullptr;
    QToolButton* m_jump = nullptr;
    QStringList m_names;
};

class NameListEditor : public ValueEditor {
public:
    NameListEditor(Workbench& bench, const FormKey& key, const KeySpec& spec) : ValueEditor(bench, key, spec)
    {
        m_column->setContentsMargins(0, 0, 0, 0);
        m_column->addWidget(m_none);
        adopt(m_column->parentWidget(), 1);
    }

    void refresh() override
    {
        const QJsonObject& document = bench().document.json();
        const std::vector<JsonPath> places = key().places(bench());
        QStringList listed;
        for (const JsonPath& place : places)
            listed += namesAt(place);
        QStringList names = namesFor(spec().item(), document) + listed;
        names.removeDuplicates();
        if (std::exchange(m_names, names) != names) {
            for (QCheckBox* box : std::exchange(m_boxes, {}))
                box->deleteLater();
            for (const QString& name : std::as_const(names)) {
                m_column->addWidget(m_boxes.emplace_back(new QCheckBox(plainCaption(name))));
                connect(m_boxes.back(), &QCheckBox::clicked, this, [this, name](bool on) { toggle(name, on); });
            }
        }
        m_none->setVisible(names.isEmpty());
        for (qsizetype index = 0; index < names.size(); ++index) {
            const bool isEverywhere =
                valueAt(document, {spec().item().section, names[index], &Prop::everywhere}).toBool();
            const qsizetype count = isEverywhere ? std::ssize(places) : listed.count(names[index]);
            QCheckBox* box = m_boxes[index];
            box->setText(plainCaption(isEverywhere ? tr("%1 (everywhere)").arg(names[index]) : names[index]));
            box->setEnabled(!isEverywhere);
            box->setCheckState(count == 0 ? Qt::Unchecked
                                          : (count < std::ssize(places) ? Qt::PartiallyChecked : Qt::Checked));
            box->setTristate(box->checkState() == Qt::PartiallyChecked);
        }
    }

private:
    QStringList namesAt(const JsonPath& place) const
    {
        return valueInEffect(bench().document.json(), place).toVariant().toStringList();
    }

    void toggle(const QString& name, bool on)
    {
        std::vector<std::pair<JsonPath, QJsonValue>> values;
        for (const JsonPath& place : key().places(bench())) {
            QStringList listed = namesAt(place);
            listed.removeAll(name);
            if (on)
                listed << name;
            values.emplace_back(place, QJsonArray::fromStringList(listed));
        }
        if (values.size() == 1)
            commit(values.front().second);
        else
            bench().document.apply(edits::setValues(values), tr("Change %1 of the selection").arg(spec().label));
    }

    QVBoxLayout* m_column = new QVBoxLayout(new QWidget);
    QLabel* m_none = plainLabel(tr("The level has none yet."), theme::quiet);
    QStringList m_names;
    QList<QCheckBox*> m_boxes;
};

} // namespace

QStringList namesFor(const KeySpec& spec, const QJsonObject& document, const JsonPath& place)
{
    QStringList names = namesUnder(document, spec.section) + spec.choices;
    for (int stage = 0; spec.is(&Stage::repeats) && stage < place.index(1); ++stage)
        names << entityName(document, {&Level::stages, stage});
    names.removeDuplicates();
    return names;
}

ValueEditor* makeNameEditor(Workbench& bench, const FormKey& key, const KeySpec& spec)
{
    return new NameEditor(bench, key, spec);
}

ValueEditor* makeNameListEditor(Workbench& bench, const FormKey& key, const KeySpec& spec)
{
    return new NameListEditor(bench, key, spec);
}

} // namespace throughline
