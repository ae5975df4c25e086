#pragma once

#include <QString>

namespace tablemate {

/// Takes away the marks that Markdown puts around values. Each line stays on its line, and a table's cells are parted
/// by tabs.
QString withoutMarkdown(const QString& text);

} // namespace tablemate
