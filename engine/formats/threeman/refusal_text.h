#pragma once

#include "engine/base/text.h"
#include "engine/threeman/legality.h"

namespace tablemate {

QString describe(threeman::Refusal refusal);

} // namespace tablemate
