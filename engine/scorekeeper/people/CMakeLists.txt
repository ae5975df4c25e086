tablemate_layer(people QT Core USES live SOURCES
    group.cpp people.cpp)
