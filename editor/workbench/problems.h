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

    enum class Finder { Assets, Checks, Bots, Flashes };
    /// They stand until the same finder reports again, or another level is opened.
    void setFindings(Finder finder, const Diagnostics& findings);
    void reportNotFinite(const QStringList& expressions);

Q_SIGNALS:
    void changed();

private:
    void gather();

    Document& m_document;
    Diagnostics m_open;
    Diagnostics m_intended;
    std::map<Finder, Diagnostics> m_findings;
    QSet<QString> m_notFinite;
};

} // namespace throughline
