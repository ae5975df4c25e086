#pragma once

#include <QLocale>

namespace tablemate::ui {

struct Language {
    QString code;
    QString name; ///< In itself and in English, for someone who cannot read the menu.
};

/// English, and each language whose catalogue was compiled in.
QList<Language> languages();

/// Changes what tr() gives from now on. An empty or unknown code follows the system.
void setLanguage(const QString& code);
/// Adds the fonts of that language to the application's. Call it after installStyle().
void useFontsOfLanguage();

/// The region's conventions, whatever language was chosen.
QLocale systemLocale();
void setSystemLocale(const QLocale& locale);

} // namespace tablemate::ui
