// The form for whatever is selected, made from the schema table.
#pragma once

#include "forms/form_row.h"

#include <QScrollArea>

class QLineEdit;
class QVBoxLayout;

namespace throughline {

class Form : public QScrollArea {
    Q_OBJECT
public:
    explicit Form(Workbench& bench);

    /// Null if the form has no such row at present.
    ValueEditor* editorAt(const JsonPath& path) const;

private:
    /// What a row will be. The form is built anew only when the list of these changes.
    struct Line {
        enum class Kind { Editor, Heading, Folding, List, Item, Overflow };

        Kind kind = Kind::Editor;
        JsonPath path;
        const KeySpec* spec = nullptr;
        QString label;
        int indent = 0;

        bool operator==(const Line&) const = default;
    };

    void plan(std::vector<Line>& lines, const JsonPath& path, const KeySpec& spec, const QString& label,
              int indent) const;
    void planMembers(std::vector<Line>& lines, const JsonPath& path, const KeySpec& spec, int indent) const;
    bool isUnfolded(const JsonPath& path) const;
    void sync();
    void build();
    QWidget* makeHeader();
    FormRow* makeRow(const Line& line);
    void reveal(const JsonPath& focus);

    Workbench& m_bench;
    QTimer m_summaryDue;
    JsonPath m_entity;
    std::shared_ptr<const KeySpec> m_schema; ///< that the lines point into
    std::vector<Line> m_lines;
    std::vector<FormRow*> m_rows;
    QHash<QString, bool> m_unfolded;
    QLineEdit* m_name = nullptr;
    QLabel* m_summary = nullptr;
};

} // namespace throughline
