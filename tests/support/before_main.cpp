#include "engine/base/mingw.h"
#include "tests/support/own_home.h"

#include <QCoreApplication>

namespace {

/// Every test program links this, so none can reach the user's files, and none needs a display.
void prepareProcess() {
    tablemate::avoidMinGwThreadFault();
    tablemate::test::useOwnHome();
    QCoreApplication::setAttribute(Qt::AA_Use96Dpi);
    qputenv("QT_QPA_PLATFORM", "offscreen");
}

} // namespace

Q_CONSTRUCTOR_FUNCTION(prepareProcess)
