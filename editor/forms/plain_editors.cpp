#include "forms/plain_editors.h"

#include "authoring/animating.h"
#include "authoring/entities.h"
#include "forms/value_slider.h"
#include "level/editing.h"
#include "style/controls.h"

#include <QCheckBox>
#include <QJsonArray>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QRandomGenerator>
#include <QRegularExpression>

namespace throughline {
namespace {

void showText(QLineEdit* box, const QString& text)
{
    const bool isOther = box->text() != text;
    if (isOther)
        box->setText(text);
    // A long text is known by its start.
    if (isOther || box->window()->focusWidget() != box)
        box->setCursorPosition(0);
}

class NumberEditor : public ValueEditor {
public:
    NumberEditor(Workbench& bench, const FormKey& key, const KeySpec& spec) : ValueEditor(bench, key, spec)
    {
        const bool isSeed = spec.is(&Level::seed);
        m_box->setFixedWidth(fontMetrics().horizontalAdvance(isSeed ? "0000000000000" : "00000000"));
        m_box->setAlignment(Qt::AlignRight);
        connect(m_box, &QLineEdit::textEdited, this, &NumberEditor::typed);
        adopt(m_box);
        QLabel* unit = plainLabel(spec.unit, theme::quiet);
        unit->setMinimumWidth(fontMetrics().horizontalAdvance("columns"));
        if (isSeed) {
            adopt(toolButton("dice", tr("Roll another seed"), [this] {
                commit(QRandomGenerator::global()->bounded(1000000));
                refresh();
            }));
            adopt(unit, 1);
            return;
        }
        adopt(unit);
        m_slider = new ValueSlider(spec, [this](double value, Gesture gesture) {
            commit(value, gesture);
            refresh();
        });
        adopt(m_slider, 1);
    }

    bool canScrub() const override { return true; }

    void refresh() override
    {
        const bool mixed = isMixed();
        const QJsonValue value = mixed ? QJsonValue() : inEffect();
        if (spec().is(&SignalKey::value) && !m_slider->hasFocus() &&
            bench().document.level().ownSignals.contains(path().key(1)))
            m_slider->setValues(keyRangeOf(bench().document.level(), path().key(1)));
        if (m_slider != nullptr)
            m_slider->display(inEffect().toDouble(), !mixed && !given().isUndefined());
        if (isCommitting() || !complaint().isEmpty())
            return;
        const bool isWhole = value.toInteger(0) == value.toInteger(1);
        showText(m_box, value.isDouble()
                            ? (isWhole ? QString::number(value.toInteger()) : numberShown(value.toDouble()))
                            : value.toString());
        m_box->setPlaceholderText(mixed ? tr("mixed") : tr("unset"));
        setTextColour(m_box, given().isUndefined() ? theme::quiet : theme::text);
    }

private:
    void typed(const QString& text)
    {
        bool isWhole = false;
        const qint64 whole = text.toLongLong(&isWhole);
        const std::optional<double> value = numberTyped(text);
        setTextColour(m_box, theme::text);
        if (text.trimmed().isEmpty() && path().lastIndex() < 0)
            commit(QJsonValue::Undefined, typing());
        else if (value)
            commit(isWhole ? QJsonValue(whole) : QJsonValue(*value), typing());
        else
            complain(text.contains(u'{')
                         ? tr("This takes a plain number. Expressions drive looks and sounds, never rules.")
                         : tr("Type a number."));
    }

    QLineEdit* m_box = new QLineEdit;
    ValueSlider* m_slider = nullptr;
};

class TextEditor : public ValueEditor {
public:
    TextEditor(Workbench& bench, const FormKey& key, const KeySpec& spec) : ValueEditor(bench, key, spec)
    {
        m_box->setMaxLength(std::numeric_limits<int>::max());
        connect(m_box, &QLineEdit::textEdited, this, [this](const QString& text) {
            // An empty banner means something, where any other empty text is just absent.
            commit(text.isEmpty() && !this->spec().is(&Stage::banner) ? QJsonValue(QJsonValue::Undefined)
                                                                      : QJsonValue(text),
                   typing());
        });
        adopt(m_box, 1);
        if (spec.is(&Stage::variation)) {
            adopt(toolButton("dice", tr("Roll this stage again"), [this] {
                commit(QString::number(QRandomGenerator::global()->bounded(1000000)));
                refresh();
            }));
        }
    }

    void refresh() override
    {
        const bool mixed = isMixed();
        const QString unset = spec().is(&Wave::word) ? tr("from its word list") : inEffect().toString();
        m_box->setPlaceholderText(mixed ? tr("mixed") : (given().isUndefined() ? unset : tr("nothing")));
        if (!isCommitting())
            showText(m_box, mixed ? QString() : given().toString());
    }

private:
    QLineEdit* m_box = new QLineEdit;
};

class ParagraphEditor : public ValueEditor {
public:
    ParagraphEditor(Workbench& bench, const FormKey& key, const KeySpec& spec) : ValueEditor(bench, key, spec)
    {
        constexpr int lines = 8;
        m_box->setTabChangesFocus(true);
        m_box->setFixedHeight(lines * fontMetrics().lineSpacing() + 12);
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        connect(m_box, &QPlainTextEdit::textChanged, this, [this] {
            const QString text = shownText();
            commit(text.isEmpty() ? QJsonValue(QJsonValue::Undefined) : QJsonValue(text), typing());
        });
        adopt(m_box, 1);
    }

    void refresh() override
    {
        if (const QString text = given().toString(); !isCommitting() && shownText() != text) {
            const QSignalBlocker notTyped(m_box);
            m_box->setPlainText(text);
            if (m_box->hasFocus())
                m_box->moveCursor(QTextCursor::End);
        }
    }

private:
    /// toPlainText() would turn no-break spaces into plain ones.
    QString shownText() const
    {
        return m_box->document()
            ->toRawText()
            .replace(QChar::ParagraphSeparator, u'\n')
            .replace(QChar::LineSeparator, u'\n');
    }

    QPlainTextEdit* m_box = new QPlainTextEdit;
};

class SwitchEditor : public ValueEditor {
public:
    SwitchEditor(Workbench& bench, const FormKey& key, const KeySpec& spec) : ValueEditor(bench, key, spec)
    {
        connect(m_box, &QCheckBox::clicked, this, [this](bool on) {
            // An object such as "endless" is switched by being there.
            commit(this->spec().type == KeySpec::Type::Boolean
                       ? QJsonValue(on)
                       : (on ? QJsonValue(QJsonObject()) : QJsonValue(QJsonValue::Undefined)));
        });
        adopt(m_box, 1);
    }

    void refresh() override
    {
        const bool isOn = inEffect().toBool() || inEffect().isObject();
        m_box->setCheckState(isMixed() ? Qt::PartiallyChecked : (isOn ? Qt::Checked : Qt::Unchecked));
        m_box->setTristate(isMixed());
    }

private:
    QCheckBox* m_box = new QCheckBox;
};

class NumberListEditor : public ValueEditor {
public:
    NumberListEditor(Workbench& bench, const FormKey& key, const KeySpec& spec) : ValueEditor(bench, key, spec)
    {
        m_box->setMaxLength(std::numeric_limits<int>::max());
        m_box->setPlaceholderText(tr("such as 0 4 6"));
        connect(m_box, &QLineEdit::textEdited, this, [this](const QString& text) {
            if (const std::optional<QJsonArray> numbers = numbersTyped(text))
                commit(numbers->isEmpty() ? QJsonValue(QJsonValue::Undefined) : *numbers, typing());
            else
                complain(tr("Type numbers with spaces between them."));
        });
        adopt(m_box, 1);
    }

    void refresh() override
    {
        if (!isCommitting() && complaint().isEmpty())
            showText(m_box, numbersShown(given().toArray()));
    }

private:
    QLineEdit* m_box = new QLineEdit;
};

} // namespace

std::optional<QJsonArray> numbersTyped(const QString& text)
{
    // A comma between digits is a decimal sign only where that is the custom.
    const QRegularExpression between(QLocale().decimalPoint() == u"," ? R"(,?[\s;]+|,$)" : R"([\s;,]+)");
    QJsonArray numbers;
    for (const QString& word : text.split(between, Qt::SkipEmptyParts)) {
        const std::optional<double> number = numberTyped(word);
        if (!number)
            return {};
        numbers.append(*number);
    }
    return numbers;
}

QString numbersShown(const QJsonArray& numbers)
{
    QStringList words;
    for (const auto& number : numbers)
        words << numberShown(number.toDouble());
    return words.join(u' ');
}

ValueEditor* makeNumberEditor(Workbench& bench, const FormKey& key, const KeySpec& spec)
{
    return new NumberEditor(bench, key, spec);
}

ValueEditor* makeTextEditor(Workbench& bench, const FormKey& key, const KeySpec& spec)
{
    if (spec.is(&Level::description))
        return new ParagraphEditor(bench, key, spec);
    return new TextEditor(bench, key, spec);
}

ValueEditor* makeSwitchEditor(Workbench& bench, const FormKey& key, const KeySpec& spec)
{
    return new SwitchEditor(bench, key, spec);
}

ValueEditor* makeNumberListEditor(Workbench& bench, const FormKey& key, const KeySpec& spec)
{
    return new NumberListEditor(bench, key, spec);
}

} // namespace throughline
