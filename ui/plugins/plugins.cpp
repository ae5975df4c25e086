#include "ui/plugins/plugins.h"

#include <QCoreApplication>
#include <QDir>
#include <QPluginLoader>

namespace tablemate::ui {

QObject* loadPlugin(const char* fileName) {
    const QDir beside(QCoreApplication::applicationDirPath());
    const QDir installed(beside.filePath(QString::fromUtf8(TABLEMATE_PLUGIN_FOLDER)));
    for (const QDir& folder : {beside, installed})
        if (QObject* plugin = QPluginLoader(folder.filePath(QString::fromUtf8(fileName))).instance())
            return plugin;
    return nullptr;
}

} // namespace tablemate::ui
