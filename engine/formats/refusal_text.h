#pragma once

#include "formats/text.h"
#include "threeman/legality.h"

namespace tablemate {

QString describe(threeman::Refusal refusal);

} // namespace tablemate
