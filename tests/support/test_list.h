#pragma once

#include <QTest>

#include <memory>

namespace tablemate::test {

using MakeTest = std::unique_ptr<QObject> (*)();

/// Returns true, so that it can run before main().
bool listTest(const char* file, MakeTest make);

} // namespace tablemate::test

/// Stands where QTEST_MAIN would. Several tests share a program, so that Qt's headers are compiled once for all.
#define TABLEMATE_TEST(Class)                                                                                          \
    [[maybe_unused]] static const bool kListed##Class =                                                                \
        tablemate::test::listTest(__FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });
