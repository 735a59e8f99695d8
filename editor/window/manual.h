// The pages of docs/, which are built in, in a window of their own.
#pragma once

#include <QTextBrowser>

namespace throughline {

class Manual : public QTextBrowser {
    Q_OBJECT
public:
    explicit Manual(QWidget* parent);

    /// Such as "tutorial.md".
    void open(const QString& page);
    QVariant loadResource(int type, const QUrl& name) override;
};

} // namespace throughline
