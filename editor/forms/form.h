// The form for whatever is selected, made from the schema table.
#pragma once

#include "forms/form_plan.h"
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

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void followEdit();
    void sync();
    std::vector<JsonPath> rowPaths() const;
    void showProblems();
    void placeFooter();
    QString summary();
    void makePage();
    void showLines(std::vector<FormLine> lines);
    void followTabOrder();
    QWidget* makeHeader();
    QWidget* makeButton(const FormLine& line);
    FormRow* makeRow(const FormLine& line);
    void reveal(const JsonPath& focus);

    Workbench& m_bench;
    QTimer m_summaryDue;
    std::optional<JsonPath> m_entity; ///< nothing while it shows items
    std::vector<FormLine> m_lines;
    std::vector<QWidget*> m_lineWidgets;
    std::vector<FormRow*> m_rows; ///< the header, and the lines that are not buttons
    QVBoxLayout* m_lineColumn = nullptr;
    Unfolded m_unfolded;
    QLineEdit* m_name = nullptr;
    QLabel* m_summary = nullptr;
    QLabel* m_footer; ///< for late problems
};

} // namespace throughline
