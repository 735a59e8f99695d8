#include "workbench/problems.h"

#include "authoring/intended.h"
#include "level/editing.h"

namespace throughline {

Problems::Problems(Document& document) : m_document(document)
{
    connect(&document, &Document::opened, this, [this] {
        m_notFinite.clear();
        m_findings.clear();
        gather();
    });
    connect(&document, &Document::changed, this, &Problems::gather);
}

void Problems::reportNotFinite(const QStringList& expressions)
{
    if (expressions.isEmpty())
        return;
    m_notFinite.unite({expressions.begin(), expressions.end()});
    gather();
}

void Problems::setFindings(Finder finder, const Diagnostics& findings, const QJsonObject& checked)
{
    m_findings[finder] = {findings, checked[keyOf(&Level::stages)].toArray()};
    gather();
}

void Problems::Findings::follow(const QJsonArray& now)
{
    if (found.empty() || now == stages)
        return;
    const std::vector<int> indexes = followItems(std::exchange(stages, now), now);
    Diagnostics kept;
    for (Diagnostic finding : found) {
        const int stage = finding.path.has(0, &Level::stages) ? finding.path.index(1) : -1;
        if (stage >= 0 && stage < std::ssize(indexes)) {
            if (indexes[stage] < 0)
                continue;
            finding.path = JsonPath{&Level::stages, indexes[stage]} + finding.path.after(2);
        }
        kept.push_back(finding);
    }
    found = kept;
}

void Problems::gather()
{
    Diagnostics all = m_document.diagnostics();
    const QJsonObject& json = m_document.json();
    const auto foundAtOnce = std::ssize(all);
    for (auto& [finder, findings] : m_findings) {
        findings.follow(json[keyOf(&Level::stages)].toArray());
        all.insert(all.end(), findings.found.begin(), findings.found.end());
    }
    if (!m_notFinite.isEmpty()) {
        forEachValue(json, [&](const JsonPath& path, const KeySpec& spec, const QJsonValue& value) {
            if (spec.type == KeySpec::Type::Expression && m_notFinite.contains(value.toString()) &&
                std::ranges::count(all, path, &Diagnostic::path) == 0)
                all.push_back(finding("not-finite", path,
                                      tr("At some moment the result was not a finite number, and was used as 0.")));
        });
    }
    for (Diagnostic& problem : all)
        problem.path = longPath(json, problem.path);
    m_atOnce.assign(all.begin(), all.begin() + foundAtOnce);
    std::ranges::stable_partition(all, &Diagnostic::isError);
    const auto marked =
        std::ranges::stable_partition(all, [&](const Diagnostic& each) { return !isIntended(json, each); });
    const Diagnostics intended(marked.begin(), marked.end());
    all.erase(marked.begin(), marked.end());
    if (all == m_open && intended == m_intended)
        return;
    m_open = all;
    m_intended = intended;
    Q_EMIT changed();
}

} // namespace throughline
