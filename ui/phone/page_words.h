#pragma once

#include <QJsonObject>

namespace tablemate::phone {

/// What the page says by itself, by name.
QJsonObject pageWords();
QString pageLanguage();

} // namespace tablemate::phone
