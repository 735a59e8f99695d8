// All that is wrong with the document: what compiling it says, and what slower work has found.
#pragma once

#include "document/document.h"

namespace throughline {

class Problems : public QObject {
    Q_OBJECT
public:
    explicit Problems(Document& document);

    /// With paths in long form; errors first.
    const Diagnostics& open() const { return m_open; }
    /// The warnings that are left out of `open`.
    const Diagnostics& intended() const { return m_intended; }

    /// Whether slower work has found it, some time after the edit that caused it.
    bool isLate(const Diagnostic& problem) const { return std::ranges::find(m_atOnce, problem) == m_atOnce.end(); }

    enum class Finder { Assets, Checks, Bots, Flashes, Drawing };
    /// They stand until the same finder reports again, or another level is opened. `checked` is the level that they
    /// were found in, whose stages may since have been moved or removed.
    void setFindings(Finder finder, const Diagnostics& findings, const QJsonObject& checked);
    void reportNotFinite(const QStringList& expressions);

Q_SIGNALS:
    void changed();

private:
    struct Findings {
        Diagnostics found;
        QJsonArray stages; ///< that their paths count

        void follow(const QJsonArray& now);
    };

    void gather();

    Document& m_document;
    Diagnostics m_open;
    Diagnostics m_intended;
    Diagnostics m_atOnce;
    std::map<Finder, Findings> m_findings;
    QSet<QString> m_notFinite;
};

} // namespace throughline
