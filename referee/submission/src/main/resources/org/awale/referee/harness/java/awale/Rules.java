package awale;

// include: rules
