#include "core/csv.h"
#include "support/testing.h"

namespace throughline {

class CsvTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void textStaysTextAndNumbersStayNumbers()
    {
        QCOMPARE(csvLine({"=1+1", "@a", "-x", "-1.5e-3", "", "a,\"b\""}), "'=1+1,'@a,'-x,-1.5e-3,,\"a,\"\"b\"\"\"\n");
    }
};

THROUGHLINE_TEST(CsvTest)

} // namespace throughline

#include "csv_test.moc"
