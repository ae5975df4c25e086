#pragma once

#include "formats/text.h"
#include "majan/hand.h"

namespace tablemate {

/// Reads 0 to 14 tiles as people write them, in the order written. Throws InputError.
std::vector<int> readTiles(QStringView text, majan::Options options);

/// "1, 4, 7"
QString digitList(majan::DigitSet digits);

} // namespace tablemate
