tablemate_layer(style QT Widgets USES formats SOURCES
    fitted_text.cpp flat_style.cpp painting.cpp preferences.cpp scale.cpp theme.cpp)
