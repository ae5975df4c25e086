tablemate_layer(majan USES public_headers SOURCES
    advice.cpp arrangement.cpp deal.cpp distance.cpp hand.cpp ma_jan.cpp odds.cpp practice.cpp review.cpp search.cpp
    shuffle.cpp wait_core.cpp)
