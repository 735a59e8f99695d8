// The address of a value in a JSON document, and edits made by address.
#pragma once

#include <QJsonValue>
#include <QList>

#include <variant>

namespace throughline {

class JsonPath {
public:
    using Step = std::variant<QString, int>;

    JsonPath() = default;
    JsonPath(std::initializer_list<Step> steps) : m_steps(steps) {}

    JsonPath operator/(const Step& step) const;
    void push(Step step) { m_steps.push_back(std::move(step)); }
    void pop() { m_steps.pop_back(); }

    int size() const { return static_cast<int>(m_steps.size()); }
    bool isEmpty() const { return m_steps.isEmpty(); }
    const Step& step(int at) const { return m_steps[at]; }
    /// Empty where the step is an index or there is none.
    QString key(int at) const;
    /// -1 where the step is a key or there is none.
    int index(int at) const;
    QString lastKey() const { return key(size() - 1); }
    int lastIndex() const { return index(size() - 1); }
    JsonPath first(int count) const;
    JsonPath parent() const { return first(size() - 1); }
    bool startsWith(const JsonPath& prefix) const;

    /// Such as `stages[1].enemies[0].type` or `materials["old wall"]`; `$` for the root.
    QString text() const;

    bool operator==(const JsonPath&) const = default;

private:
    QList<Step> m_steps;
};

/// Undefined if there is nothing there.
QJsonValue valueAt(const QJsonValue& root, const JsonPath& path);

/// Creates whatever leads to the path. An undefined value removes the key or the list item.
QJsonValue withValue(const QJsonValue& root, const JsonPath& path, const QJsonValue& value);

} // namespace throughline
