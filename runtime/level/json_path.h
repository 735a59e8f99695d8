// The address of a value in a JSON document, and edits made by address.
#pragma once

#include "level/member_id.h"

#include <QJsonValue>
#include <QList>

#include <variant>

namespace throughline {

class JsonPath {
public:
    /// A key of the format by its member, a designer's name, or an index.
    struct Step : std::variant<QString, int> {
        template <class Owner, class Member>
        Step(Member Owner::* member) : variant(keyOf(member))
        {
        }
        Step(QString name) : variant(std::move(name)) {}
        Step(QLatin1String constant) : variant(QString(constant)) {}
        Step(int index) : variant(index) {}
#ifdef THROUGHLINE_KEYS_AS_TEXT
        /// Tests spell keys out, as a level's file does.
        Step(const char* key) : variant(QString(key)) {}
#else
        Step(const char* key) = delete;
#endif

        bool operator==(const Step&) const = default;
    };

    JsonPath() = default;
    JsonPath(std::initializer_list<Step> steps) : m_steps(steps) {}

    JsonPath operator/(const Step& step) const;
    JsonPath operator+(const JsonPath& within) const;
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
    /// What is left without the first steps.
    JsonPath after(int count) const;
    JsonPath parent() const { return first(size() - 1); }
    bool startsWith(const JsonPath& prefix) const;
    bool has(int at, const Step& step) const { return at >= 0 && at < size() && m_steps[at] == step; }
    bool endsWith(const Step& step) const { return has(size() - 1, step); }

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

/// The places at which two values differ, none of them longer than `depth`. A list that has another length is one
/// place.
std::vector<JsonPath> differences(const QJsonValue& before, const QJsonValue& after, int depth);

} // namespace throughline
