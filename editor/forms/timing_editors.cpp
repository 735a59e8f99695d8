#include "forms/timing_editors.h"

#include <QComboBox>

namespace throughline {
namespace {

class WaveTimingEditor : public ValueEditor {
public:
    WaveTimingEditor(Workbench& bench, const FormKey& key, const KeySpec& spec) : ValueEditor(bench, key, spec)
    {
        m_box->setAccessibleName(tr("Timing"));
        m_box->addItems({tr("A series"), tr("Single beats"), tr("Drawn by weight")});
        m_box->setPlaceholderText(tr("mixed"));
        connect(m_box, &QComboBox::activated, this, [this, &document = bench.document](int index) {
            if (const auto kind = static_cast<edits::WaveKind>(index); kind != edits::kindOfWave(given()))
                document.apply(edits::setWaveKind(document.anchor(path()), kind), tr("Change the timing"));
        });
        adopt(m_box, 1);
    }

    void refresh() override
    {
        const std::optional<edits::WaveKind> kind = edits::kindOfWave(given());
        m_box->setCurrentIndex(kind ? static_cast<int>(*kind) : -1);
    }

private:
    QComboBox* m_box = new QComboBox;
};

class EnemyTimingEditor : public ValueEditor {
public:
    EnemyTimingEditor(Workbench& bench, const FormKey& key, const KeySpec& spec) : ValueEditor(bench, key, spec)
    {
        m_box->setAccessibleName(tr("On its beat it"));
        m_box->setToolTip(tr("Choosing the other moves its mark, and the enemy comes just as before."));
        m_box->addItems({tr("appears"), tr("arrives")});
        m_box->setPlaceholderText(tr("mixed"));
        connect(m_box, &QComboBox::activated, this, [&bench](int index) {
            bench.document.apply(edits::placeByArrival(bench.selection.anchor(), index == 1), tr("Change the timing"));
        });
        adopt(m_box, 1);
    }

    void refresh() override
    {
        std::set<bool> arrivals;
        for (const Item& item : bench().selection.items()) {
            if (item.kind != Item::Kind::Enemy)
                continue;
            const Wave& wave = bench().document.level().stages[item.stage].enemies[item.index];
            arrivals.insert(item.place >= wave.seriesCount() + std::ssize(wave.at));
        }
        m_box->setCurrentIndex(arrivals.size() == 1 ? static_cast<int>(*arrivals.begin()) : -1);
    }

private:
    QComboBox* m_box = new QComboBox;
};

} // namespace

ValueEditor* makeWaveTimingEditor(Workbench& bench, const FormKey& key, const KeySpec& spec)
{
    return new WaveTimingEditor(bench, key, spec);
}

ValueEditor* makeEnemyTimingEditor(Workbench& bench, const FormKey& key, const KeySpec& spec)
{
    return new EnemyTimingEditor(bench, key, spec);
}

} // namespace throughline
