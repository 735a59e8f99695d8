#include "style/controls.h"

#include "core/spelling.h"
#include "level/text_file.h"
#include "style/icons.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QKeyEvent>
#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpression>

namespace throughline {

void setTextColour(QWidget* widget, const QColor& colour)
{
    if (const QString sheet =
            QString("%1 { color: %2; }").arg(widget->inherits("QLabel") ? "QLabel" : "QLineEdit", colour.name());
        widget->styleSheet() != sheet)
        widget->setStyleSheet(sheet);
}

QLabel* plainLabel(const QString& text, const QColor& colour)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    if (colour.isValid())
        setTextColour(label, colour);
    return label;
}

QString plainTip(const QString& text)
{
    return text.isEmpty() ? text : "<qt>" + text.toHtmlEscaped().replace(u'\n', "<br>") + "</qt>";
}

QString plainCaption(QString text)
{
    return text.replace("&", "&&");
}

QToolButton* toolButton(const QString& iconName, const QString& name, const std::function<void()>& action)
{
    auto* button = new QToolButton;
    button->setText(plainCaption(name));
    button->setAccessibleName(name);
    button->setFocusPolicy(Qt::TabFocus);
    if (!iconName.isEmpty()) {
        button->setIcon(icon(iconName));
        button->setToolTip(plainTip(name));
    }
    if (action)
        QObject::connect(button, &QToolButton::clicked, button, action);
    return button;
}

int ask(QWidget* parent, const QString& title, const QString& message, const QStringList& buttons)
{
    QMessageBox box(QMessageBox::NoIcon, title, message, QMessageBox::NoButton, parent);
    box.setTextFormat(Qt::PlainText);
    QList<QPushButton*> made;
    for (const QString& text : buttons)
        made << box.addButton(text, QMessageBox::ActionRole);
    box.setDefaultButton(made.front());
    box.setEscapeButton(made.back());
    box.exec();
    const qsizetype pressed = made.indexOf(box.clickedButton());
    return static_cast<int>(pressed < 0 ? made.size() - 1 : pressed);
}

QString clockText(double seconds)
{
    const auto tenths = static_cast<qint64>(seconds * 10 + 1e-6);
    return QString::asprintf("%lld:%02lld.%lld", tenths / 600, tenths / 10 % 60, tenths % 10);
}

QString fileNameFor(const QString& name)
{
    static const QRegularExpression notForFileNames(R"([^\w]+)", QRegularExpression::UseUnicodePropertiesOption);
    const QString plain = name.toLower().replace(notForFileNames, " ").trimmed().left(80).replace(u' ', u'-');
    return plain.isEmpty() ? tr("untitled") : plain;
}

QString askWhereToSave(QWidget* parent, const QString& title, const QString& name, const QString& suffix,
                       const QString& kind)
{
    static QString folder = QDir::homePath();
    const QString suggested = QFileInfo(name).isAbsolute() && QFileInfo(name).dir().exists()
                                  ? name
                                  : QDir(folder).filePath(fileNameFor(name) + suffix);
    QString path = QFileDialog::getSaveFileName(parent, title, suggested, kind + " (*" + suffix + ")");
    if (path.isEmpty())
        return {};
    folder = QFileInfo(path).path();
    if (path.endsWith(suffix.section(u'.', -1).prepend(u'.'), Qt::CaseInsensitive))
        return path;
    path += suffix;
    const bool isWanted =
        !QFileInfo::exists(path) || ask(parent, title, tr("%1 exists already.").arg(quote(QFileInfo(path).fileName())),
                                        {tr("Replace it"), tr("Cancel")}) == 0;
    return isWanted ? path : QString();
}

bool saveOrTell(QWidget* parent, const QString& path, const QByteArray& bytes)
{
    const auto written = writeAtomically(path, bytes);
    if (!written)
        tell(parent, tr("The file was not saved"), written.error());
    return written.has_value();
}

bool isTap(const QEvent& event)
{
    if (event.type() != QEvent::KeyPress)
        return event.type() == QEvent::MouseButtonPress || event.type() == QEvent::MouseButtonDblClick;
    const auto& key = static_cast<const QKeyEvent&>(event);
    return key.key() == Qt::Key_Space && !key.isAutoRepeat();
}

void tell(QWidget* parent, const QString& title, const QString& message)
{
    ask(parent, title, message, {tr("OK")});
}

} // namespace throughline
