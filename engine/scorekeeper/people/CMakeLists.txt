tablemate_layer(people QT Core USES live SOURCES
    people.cpp regulars.cpp)
