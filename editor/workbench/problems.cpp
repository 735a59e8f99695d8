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

void Problems::setFindings(Finder finder, const Diagnostics& findings)
{
    m_findings[finder] = findings;
    gather();
}

void Problems::gather()
{
    Diagnostics all = m_document.diagnostics();
    const QJsonObject& json = m_document.json();
    for (const auto& [finder, findings] : m_findings)
        all.insert(all.end(), findings.begin(), findings.end());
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
