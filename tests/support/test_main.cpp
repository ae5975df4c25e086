#include "engine/base/mingw.h"
#include "tests/support/own_home.h"
#include "tests/support/test_list.h"

#include <QDir>

#include <map>

#ifdef QT_WIDGETS_LIB
#include <QApplication>
using TestApplication = QApplication;
#else
using TestApplication = QCoreApplication;
#endif

namespace {

std::map<QString, tablemate::test::MakeTest>& testsByFile() {
    static std::map<QString, tablemate::test::MakeTest> tests;
    return tests;
}

} // namespace

bool tablemate::test::listTest(const char* file, MakeTest make) {
    return testsByFile().emplace(QDir::fromNativeSeparators(QString::fromUtf8(file)), make).second;
}

/// The first argument names a test, such as engine/majan/odds. The rest go to Qt Test.
int main(int argc, char* argv[]) {
    tablemate::avoidMinGwThreadFault();
    tablemate::test::useOwnHome();
    QCoreApplication::setAttribute(Qt::AA_Use96Dpi);
    const TestApplication application(argc, argv);
    QStringList arguments = QCoreApplication::arguments();
    const QString name = arguments.size() > 1 ? arguments.takeAt(1) : QString();
    for (const auto& [file, make] : testsByFile())
        if (file.endsWith(QStringLiteral("tests/%1_test.cpp").arg(name)))
            return QTest::qExec(make().get(), arguments);
    qCritical("Name a test of this program first. `ctest --show-only` lists the names.");
    return 2;
}
