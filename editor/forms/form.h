// The form for whatever is selected, made from the schema table.
#pragma once

#include "forms/form_plan.h"
#include "forms/form_row.h"

#include <QScrollArea>

class QLineEdit;

namespace throughline {

class Form : public QScrollArea {
    Q_OBJECT
public:
    explicit Form(Workbench& bench);

    /// Null if the form has no such row at present.
    ValueEditor* editorAt(const JsonPath& path) const;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void sync();
    std::vector<JsonPath> rowPaths() const;
    void showProblems();
    void placeFooter();
    QString summary();
    void build();
    QWidget* makeHeader();
    QWidget* makeButton(FormLine::Kind kind);
    FormRow* makeRow(const FormLine& line);
    void reveal(const JsonPath& focus);

    Workbench& m_bench;
    QTimer m_summaryDue;
    std::optional<JsonPath> m_entity;        ///< nothing while it shows items
    std::shared_ptr<const KeySpec> m_schema; ///< that the lines point into
    std::vector<FormLine> m_lines;
    std::vector<FormRow*> m_rows;
    Unfolded m_unfolded;
    QLineEdit* m_name = nullptr;
    QLabel* m_summary = nullptr;
    QLabel* m_footer; ///< for late problems
};

} // namespace throughline
