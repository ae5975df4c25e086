#pragma once

#include <QLocale>

namespace tablemate::ui {

struct Language {
    QString code;
    QString name; ///< In itself and in English, for someone who cannot read the menu.
};

/// English, and each language whose catalogue was compiled in.
QList<Language> languages();

// In each function that takes a language's code, an empty or unknown one stands for the system's language.

/// Changes what tr() gives, and the default locale. Call it before any widget is made.
void setLanguage(const QString& code);
bool isLanguageInUse(const QString& code);
/// Translates one text into a language that need not be the one in use.
QString translateInto(const QString& code, const char* context, const char* text);
/// Adds the fonts of that language to the application's. Call it after installStyle().
void useFontsOfLanguage();

/// The region's conventions, whatever language was chosen.
QLocale systemLocale();
void setSystemLocale(const QLocale& locale);

} // namespace tablemate::ui
