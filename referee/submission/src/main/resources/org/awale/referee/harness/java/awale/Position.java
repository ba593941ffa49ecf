package awale;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

// include: position
