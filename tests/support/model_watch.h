#pragma once

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QTableView>

namespace tablemate::test {

/// While it lives, each table that is shown has Qt's tester on its model, which fails the test at any inconsistency.
class ModelWatch : public QObject {
public:
    ModelWatch() { qApp->installEventFilter(this); }

    /// The object names of the tables so far.
    QSet<QString> watched;
    QSet<QString> leftOut;

protected:
    bool eventFilter(QObject* object, QEvent* event) override {
        const auto* table = event->type() == QEvent::Show ? qobject_cast<QTableView*>(object) : nullptr;
        if (table != nullptr && !leftOut.contains(table->objectName()) &&
            table->model()->findChild<QAbstractItemModelTester*>() == nullptr) {
            new QAbstractItemModelTester(table->model(), table->model());
            watched << table->objectName();
        }
        return false;
    }
};

} // namespace tablemate::test
