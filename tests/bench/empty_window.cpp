#include <QApplication>
#include <QMainWindow>

/// The yardstick for opening: a window of Tablemate's size with nothing in it.
int main(int argc, char* argv[]) {
    const QApplication application(argc, argv);
    QMainWindow window;
    window.resize(1280, 740);
    window.show();
    return QApplication::exec();
}
