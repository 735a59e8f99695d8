#include "style/controls.h"

#include "core/result.h"
#include "style/icons.h"

#include <QKeyEvent>
#include <QRegularExpression>
#include <QToolBar>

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

QString plainTitle(QString text)
{
    return text.replace("[*]", "[*][*]");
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

QAction* addTool(QToolBar& bar, const QString& iconName, const QString& name, const QString& help,
                 const std::function<void()>& run)
{
    QAction* action = bar.addAction(name);
    action->setToolTip(plainTip(help));
    if (!iconName.isEmpty())
        action->setIcon(icon(iconName));
    if (run)
        QObject::connect(action, &QAction::triggered, &bar, run);
    bar.widgetForAction(action)->setAccessibleName(name);
    return action;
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

bool isTap(const QEvent& event)
{
    if (event.type() != QEvent::KeyPress)
        return event.type() == QEvent::MouseButtonPress || event.type() == QEvent::MouseButtonDblClick;
    const auto& key = static_cast<const QKeyEvent&>(event);
    return key.key() == Qt::Key_Space && !key.isAutoRepeat();
}

} // namespace throughline
