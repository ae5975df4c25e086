// Pictures of every page and dialog, to look over at a given size of window and text.
//   tour_pictures FOLDER WIDTH HEIGHT [POINTS [LANGUAGE]]

#include "tests/support/tour.h"
#include "ui/style/scale.h"

#include <QApplication>
#include <QDir>

using namespace tablemate;

int main(int argc, char* argv[]) {
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    if (arguments.size() < 4)
        qFatal("Usage: tour_pictures FOLDER WIDTH HEIGHT [POINTS [LANGUAGE]]");
    const QDir folder(arguments[1]);
    folder.mkpath(u"."_s);
    const QSize size(arguments[2].toInt(), arguments[3].toInt());
    test::prepareApplication();
    if (arguments.size() > 4) {
        QFont font = QApplication::font();
        font.setPointSize(arguments[4].toInt());
        ui::setSystemFont(font);
    }
    test::WindowDriver app;
    app.settings().set(setting::kLanguage, arguments.value(5));
    app.restart();
    app.window().resize(size);
    int count = 0;
    test::tour(app, [&](const QString& stop) {
        QWidget& top = app.front();
        top.resize(top.size().boundedTo(size));
        QTest::qWait(50);
        top.grab().save(folder.filePath(u"%1 %2.png"_s.arg(++count, 2, 10, QChar(u'0')).arg(stop)));
    });
}
