// Registers Qt Test classes with their folder's test program, and runs seeded properties inside them.
#pragma once

#include <QTest>
#include <rapidcheck.h>

#include <functional>
#include <memory>

namespace throughline::testing {

bool registerTest(const char* name, std::function<std::unique_ptr<QObject>()> create);

/// A test program that needs more than QCoreApplication says so once, at namespace scope.
bool useApplication(std::function<std::unique_ptr<QCoreApplication>(int&, char**)> create);

/// A path inside the project's sources.
QString sourcePath(const QString& relative);

QByteArray readBytes(const QString& path);
void writeBytes(const QString& path, const QByteArray& bytes);

} // namespace throughline::testing

#define THROUGHLINE_TEST(Class)                                                                                        \
    const bool registered##Class = throughline::testing::registerTest(#Class, [] { return std::make_unique<Class>(); });

#define COMPARE_NEAR(actual, expected, tolerance)                                                                      \
    do {                                                                                                               \
        const double actualValue = (actual);                                                                           \
        const double expectedValue = (expected);                                                                       \
        QVERIFY2(std::abs(actualValue - expectedValue) <= (tolerance),                                                 \
                 qPrintable(QString(#actual " is %1, not %2").arg(actualValue).arg(expectedValue)));                   \
    } while (false)

#define VERIFY_CONTAINS(text, part)                                                                                    \
    do {                                                                                                               \
        const QString& wholeText = QString(text);                                                                      \
        QVERIFY2(wholeText.contains(part), qPrintable("'" + wholeText + "' lacks '" + (part) + "'"));                  \
    } while (false)
