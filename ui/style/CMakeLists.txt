tablemate_layer(style QT Widgets USES formats SOURCES
    fitted_text.cpp flat_style.cpp painting.cpp scale.cpp theme.cpp)
