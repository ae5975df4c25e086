#include "ui/threeman/known_names.h"

#include "formats/names.h"
#include "ui/common/preferences.h"

namespace tablemate::ui {

QStringList knownNames(const Preferences& preferences) {
    return preferences.value("threeman/names").toStringList();
}

void rememberNames(Preferences& preferences, QStringList names) {
    constexpr qsizetype kMostNames = 60;
    for (QString& name : names)
        name = tidyText(name);
    names += knownNames(preferences);
    names.removeAll(QString());
    names.removeDuplicates();
    preferences.set("threeman/names", names.mid(0, kMostNames));
}

} // namespace tablemate::ui
